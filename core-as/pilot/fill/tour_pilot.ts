import { Cell } from "../../abi/cell";
import { Input, Way } from "../../abi/input";
import { Option } from "../../abi/option";
import { NOWHERE, Point } from "../../kernel/point";
import { option } from "../../kernel/shared";
import { Sandbox } from "../../snake/sandbox/sandbox";
import { inputOf, steered } from "../../snake/steering";
import { Pilot } from "../pilot";
import { NO_WAY, opposite } from "../ways";
import { anySurvivingWay, beside, isOnBoard } from "./board";
import { Tour } from "./tour";

/**
 * For boards too large to search: follows a tour, and cuts across it towards a food while that pays.
 * The body always lies in the tour's order, so the tour's next cell is free or is the tail.
 */
@final
export class TourPilot extends Pilot {
  private readonly tour: Tour;
  /** Skipped cells are out of reach for a lap, and a snake this long must make that lap in full. */
  private readonly tooLongForShortcuts: i32;
  private target: Point = NOWHERE;
  private lengthWhenAimed: i32 = 0;

  constructor(private readonly game: Sandbox) {
    super();
    this.tour = new Tour(game.grid);
    this.tooLongForShortcuts = game.grid.cellCount / (2 * option(Option.Foods));
  }

  protected reset(): void {
    this.lengthWhenAimed = 0;
  }

  protected choose(): Input {
    const snake = this.game.snake;
    // One target a meal: chasing whichever is nearest could dither for ever.
    if (this.lengthWhenAimed != snake.length) {
      this.lengthWhenAimed = snake.length;
      this.target = snake.length < this.tooLongForShortcuts ? this.game.nearestFood() : NOWHERE;
    }
    const way = this.wayFrom(snake.head, snake.heading);
    return inputOf(way != NO_WAY ? way : anySurvivingWay(this.game));
  }

  protected foreseeAfter(choice: Input): void {
    const grid = this.game.grid;
    let way = steered(this.game.snake.heading, choice);
    let cell = grid.neighbour(this.game.snake.head, way);
    while (grid.at(cell) == Cell.Free) {
      way = this.wayFrom(cell, way);
      if (way == NO_WAY || !this.foresee(inputOf(way))) return;
      cell = beside(cell, way);
    }
  }

  /** The way that gets farthest along the tour without passing the target or the tail. */
  private wayFrom(from: Point, heading: Way): Way {
    const game = this.game;
    // Stopping one place short lets the last step pick the right cell of a shared place.
    const places = this.target == NOWHERE ? 1 : max(this.tour.distance(from, this.target) - 1, 1);
    let bestWay = NO_WAY;
    let bestMerit = 0;
    for (let way = Way.Up; way <= Way.Left; way++) {
      const cell = beside(from, way);
      if (way == opposite(heading) || !isOnBoard(game.grid, cell)) continue;
      const advance = this.tour.distance(from, cell);
      if (advance > places || game.blocks(cell) || !this.keepsOrder(from, cell, advance)) continue;
      // Food decides between the two cells that share a place.
      const merit = 2 * advance + i32(game.grid.at(cell) == Cell.Food);
      if (merit > bestMerit) {
        bestMerit = merit;
        bestWay = way;
      }
    }
    return bestWay;
  }

  private keepsOrder(from: Point, to: Point, advance: i32): bool {
    const snake = this.game.snake;
    // After one place backwards, the tour's next step would be a reversal.
    if (snake.length == 1) return advance < this.tour.length - 1;
    // The cell that shares the tail's place is safe only for the last meal.
    if (snake.length == this.game.grid.cellCount - 1) return true;
    // A shortcut onto the tail could keep the head there for ever, shut out of that same cell.
    if (to == snake.tail) return advance == 1;
    return advance < this.tour.distance(from, snake.tail);
  }
}
