import { Cell } from "../../abi/cell";
import { Input, Way } from "../../abi/input";
import { Game } from "../../kernel/game";
import { Grid } from "../../kernel/grid";
import { option } from "../../kernel/options";
import { NOWHERE, opposite, Point } from "../../kernel/point";
import { beside, clearestWay, isOnBoard } from "../../pilot/fill/board";
import { Diet } from "../../pilot/fill/diet";
import { LanePilot } from "../../pilot/fill/lane_pilot";
import { Pilot } from "../../pilot/pilot";
import { NO_WAY } from "../../pilot/ways";
import { inputOf, steered } from "../../snake/steering";
import { SandboxOption } from "./abi";
import { Tour } from "./pilot_tour";
import { Sandbox } from "./sandbox";

/** The lane pilot claims 44 bytes a cell, and may search the whole board within one step. */
const MOST_CELLS_FOR_LANES = 256 * 256;
/** With foods rarer than this, walking the tour to find the next would hold up a step. */
const MOST_CELLS_PER_FOOD_IN_TURN = 1 << 16;

/** Bands as high as the foods are apart make the shortest lap that passes them all. There are two or more. */
function bandHeightFor(grid: Grid, foods: i32): i32 {
  let height = 1;
  while ((height + 1) * (height + 1) <= grid.cellCount / foods && 2 * (height + 2) <= grid.height)
    height += 2;
  return height;
}

/**
 * For boards too large to search: follows a tour, and cuts across it towards a food while that pays.
 * The body always lies in the tour's order, so the tour's next cell is free or is the tail.
 */
@final
class TourPilot extends Pilot {
  private readonly tour: Tour;
  /** Whether it takes the foods in the tour's order, and not the nearest first. */
  private readonly eatsInTurn: bool;
  private readonly tooLongForShortcuts: i32;
  private target: Point = NOWHERE;
  private lengthWhenAimed: i32 = 0;

  constructor(private readonly game: Sandbox) {
    super();
    const grid = game.grid;
    const foods = option(SandboxOption.Foods);
    const eatsInTurn = grid.cellCount <= <i64>foods * MOST_CELLS_PER_FOOD_IN_TURN;
    this.tour = new Tour(grid, eatsInTurn ? bandHeightFor(grid, foods) : 1);
    this.eatsInTurn = eatsInTurn;
    // With shortcuts the head is back after the snake's length, and without them after the free cells.
    // A shortcut that skips foods stops paying far sooner.
    this.tooLongForShortcuts = eatsInTurn
      ? grid.cellCount / 2 - foods
      : grid.cellCount / (2 * foods);
  }

  protected reset(): void {
    this.lengthWhenAimed = 0;
  }

  protected choose(): Input {
    const snake = this.game.snake;
    // One target a meal: chasing whichever is nearest could dither for ever.
    if (this.lengthWhenAimed != snake.length) {
      this.lengthWhenAimed = snake.length;
      this.target = snake.length < this.tooLongForShortcuts ? this.nextFood() : NOWHERE;
    }
    const way = this.wayFrom(snake.head, snake.heading);
    return inputOf(way != NO_WAY ? way : clearestWay(this.game));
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

  private nextFood(): Point {
    if (!this.eatsInTurn) return this.game.nearestFood();
    // Such a board has two foods or more, so one is not on the cell that the walk leaves out.
    let cell = this.game.snake.head;
    while (this.game.grid.at(cell) != Cell.Food) cell = this.tour.next(cell);
    return cell;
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

export function sandboxPilot(opened: Game): Pilot {
  const game = <Sandbox>opened;
  if (game.grid.cellCount > MOST_CELLS_FOR_LANES) return new TourPilot(game);
  return new LanePilot(game, new Diet(game.grid));
}
