import { Cell } from "../../abi/cell";
import { EventKind } from "../../abi/event";
import { Input, Way } from "../../abi/input";
import { TileRule, Twist } from "../../abi/tiles";
import { option } from "../../kernel/options";
import { NOWHERE, Point, pointAt } from "../../kernel/point";
import { emit, listItem } from "../../kernel/shared";
import { TileGame } from "../../tiles/tile_game";
import { RemixOption } from "./abi";
import { Reach } from "./reach";
import { Piece, Serving } from "./serving";
import { drift } from "./wings";

const SMALL_WIDTH = 10;
const SMALL_HEIGHT = 9;
const WIDTH_PER_SIZE = 7;
const HEIGHT_PER_SIZE = 6;
const SLOW_MS = 180;
const MS_PER_SPEED = 45;
const START_LENGTH = 3;
const STEPS_PER_DRIFT = 2;
/** The wait is this many times as long after the head has changed places, for the eye to find it. */
const FINDING_WAITS = 3;
const WALL_TWISTS = Twist.Bricks | Twist.Locks | Twist.Crates | Twist.Moult;


@final
export class Remix extends TileGame {
  readonly reach!: Reach;
  readonly servings: StaticArray<Serving> = new StaticArray<Serving>(option(RemixOption.Foods));
  /** The two foods of a pair, if a head has just eaten the first. */
  private entrance: Point = NOWHERE;
  private exit: Point = NOWHERE;

  constructor() {
    super(
      SMALL_WIDTH + WIDTH_PER_SIZE * option(RemixOption.Size),
      SMALL_HEIGHT + HEIGHT_PER_SIZE * option(RemixOption.Size),
      option(RemixOption.Twists),
      i32.MAX_VALUE,
      1,
    );
    const reach = new Reach(this.floor, this.snakes, this.random);
    this.reach = reach;
    for (let index = 0; index < option(RemixOption.Foods); index++) {
      this.servings[index] = new Serving(this.floor, reach, this.twists);
    }
  }

  protected step(input: Input): void {
    this.move(this.steer(input));
    if (this.over) return;
    const jumped = this.jump();
    const ate = this.digest();
    const flipped = ate && this.has(Twist.Flip);
    this.setWait(jumped || flipped ? FINDING_WAITS : 1);
    if (this.has(WALL_TWISTS) && (ate || !this.isRehearsed)) this.removeUnreachable();
    if (this.has(Twist.Wings) && this.steps % STEPS_PER_DRIFT == 0) this.driftAll();
    if (!this.serve() && !this.serveWithoutMoults()) this.win();
  }

  protected layOut(): void {
    const snakes = this.snakes;
    const height = this.floor.grid.height;
    // A twin in the same row would be met head-on.
    snakes.spawn(pointAt(1, snakes.count > 1 ? height / 4 : height / 2), Way.Right, START_LENGTH);
    while (snakes.growth > 0) this.move(Way.Right);
    this.entrance = this.exit = NOWHERE;
    this.setWait(1);
    for (let index = 0; index < this.servings.length; index++) this.renew(this.servings[index]);
    this.reach.measure();
    this.serve();
  }

  protected take(point: Point, tile: Cell): void {
    for (let index = 0; index < this.servings.length; index++) {
      const serving = this.servings[index];
      if (point == serving.food.point) this.eatOf(serving, point, serving.pair.point);
      else if (point == serving.pair.point) this.eatOf(serving, point, serving.food.point);
      else if (point == serving.key.point) {
        emit(EventKind.TookKey, point);
        serving.unlock();
      } else if (point == serving.poison.point) {
        emit(EventKind.AtePoison, point);
        serving.takePoison();
        this.dizzySteps = TileRule.DizzySteps;
      }
    }
  }

  /** Any mark will do: the two crates then exchange theirs. */
  protected moveCrate(from: Point, to: Point): void {
    let pushed = this.servings[0];
    let marked: Serving | null = null;
    for (let index = 0; index < this.servings.length; index++) {
      if (this.servings[index].food.point == from) pushed = this.servings[index];
      if (this.servings[index].mark.point == to) marked = this.servings[index];
    }
    if (!marked) return pushed.food.moveTo(to, Cell.CratedFood);
    marked.mark.point = pushed.mark.point;
    pushed.mark.point = to;
    pushed.openCrate();
  }

  listItems(seat: i32, limit: i32): void {
    for (let index = 0; index < this.servings.length; index++) {
      const serving = this.servings[index];
      this.list(serving.food, index);
      this.list(serving.pair, index);
      this.list(serving.key, index);
      this.list(serving.mark, index);
      this.list(serving.poison, index);
    }
  }

  /** An item's value is the number of its serving, from 1. Its colour is the `Way` of its drift. */
  private list(piece: Piece, index: i32): void {
    if (piece.isMissing || !this.isLit(piece.point)) return;
    listItem(piece.tile, piece.point, index + 1, piece.drift);
  }

  private eatOf(serving: Serving, point: Point, other: Point): void {
    this.entrance = point;
    this.exit = other;
    this.renew(serving);
    this.eat(point, 1);
  }

  private renew(serving: Serving): void {
    serving.clear();
    serving.food.drift = this.random.below(4);
    serving.pair.drift = this.random.below(4);
  }

  /** With a mirror both heads jump, to stay opposite. If one has no room, neither does. */
  private jump(): bool {
    const snakes = this.snakes;
    const exit = this.exit;
    this.exit = NOWHERE;
    if (!this.floor.isPlain(exit)) return false;
    const eater = snakes.own.head == this.entrance ? 0 : 1;
    if (snakes.count > 1) {
      const mirrored = this.floor.mirrored(exit);
      if (!this.floor.isPlain(mirrored)) return false;
      snakes.at(1 - eater).jumpTo(mirrored);
    }
    snakes.at(eater).jumpTo(exit);
    emit(EventKind.Jumped, exit);
    return true;
  }

  private setWait(waits: i32): void {
    this.intervalMs = waits * (SLOW_MS - MS_PER_SPEED * option(RemixOption.Speed));
  }

  private removeUnreachable(): void {
    this.reach.measure();
    for (let index = 0; index < this.servings.length; index++)
      this.servings[index].removeUnreachable();
  }

  private driftAll(): void {
    for (let index = 0; index < this.servings.length; index++) {
      drift(this.servings[index].food, this.floor, this.snakes, this.reach);
      drift(this.servings[index].pair, this.floor, this.snakes, this.reach);
    }
  }

  /** Places what is missing. False if there is no food, and no room for one. */
  private serve(): bool {
    let hasFood = false;
    for (let index = 0; index < this.servings.length; index++) {
      this.servings[index].serveFood();
      if (!this.servings[index].food.isMissing) hasFood = true;
    }
    for (let index = 0; index < this.servings.length; index++) this.servings[index].serveExtras();
    return hasFood;
  }

  /** Only a meal would bring a moult's walls down, so where they leave no room for one they fall at once. */
  private serveWithoutMoults(): bool {
    const moults = this.moults;
    if (!moults) return false;
    moults.crumbleAll();
    this.reach.measure();
    return this.serve();
  }
}
