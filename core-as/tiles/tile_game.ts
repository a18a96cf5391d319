import { Cell } from "../abi/cell";
import { EventKind } from "../abi/event";
import { Input, Way } from "../abi/input";
import { Cause } from "../abi/outcome";
import { SeatSlot } from "../abi/slot";
import { TileFigure, TileQuestion, Twist } from "../abi/tiles";
import { NOWHERE, opposite, Point, pointAt } from "../kernel/point";
import { Random, Stream } from "../kernel/random";
import { emit, publishFigure, publishOfSeat } from "../kernel/shared";
import { SoloGame } from "../kernel/solo_game";
import { publishBoard, publishBody } from "../snake/slots";
import { effectiveTurn, steered } from "../snake/steering";
import { Floor } from "./floor";
import { isNearLight } from "./light";
import { Moults } from "./moults";
import { observeTiles } from "./observe";
import { BrickSites } from "./sites";
import { Snakes } from "./snakes";

const MEALS_PER_BRICK = 2;

/**
 * The stages that Trials and Remix share. Each game's `step` runs them in order, between its own.
 * The pilot plays steps and takes them back, so a step changes the board and the snakes only through
 * `Grid.put` and `setUndoably`.
 */
export abstract class TileGame extends SoloGame {
  readonly floor: Floor;
  readonly snakes: Snakes;
  meals: i32 = 0;
  /** Steps for which left and right are still swapped, and up and down. */
  dizzySteps: i32 = 0;
  /** Set while a pilot tries steps that it will take back. Those may skip slow work that only places things at random. */
  isRehearsed: bool = false;
  protected readonly random: Random;
  readonly moults: Moults | null;
  private readonly brickSites: BrickSites;
  private mealsDigested: i32 = 0;
  private waited: bool = false;

  constructor(
    width: i32,
    height: i32,
    readonly twists: i32,
    mostLength: i32,
    growthPerFood: i32,
  ) {
    super();
    const floor = new Floor(width, height, (twists & Twist.Wrap) != 0);
    // Only gaps can be crossed, so a snake has at most two segments for each cell.
    const length = min(mostLength, 2 * width * height + 2);
    const snakes = new Snakes(floor, twists, length, growthPerFood);
    const random = new Random();
    this.floor = floor;
    this.snakes = snakes;
    this.random = random;
    this.moults = twists & Twist.Moult ? new Moults(floor, snakes) : null;
    this.brickSites = new BrickSites(floor, snakes, random);
  }

  /** Lays the tiles and the snakes, on an empty floor. */
  protected abstract layOut(): void;

  /** A head has come onto a tile that is not plain floor. The tails have yet to follow. */
  protected abstract take(point: Point, tile: Cell): void;

  /** A head has pushed the crate on `from`. */
  protected abstract moveCrate(from: Point, to: Point): void;

  has(twists: i32): bool {
    return (this.twists & twists) != 0;
  }

  reseed(seed: u32): void {
    this.random.restart(seed, Stream.Items);
  }

  /** The key as pressed: `steer` reverses it for poison later. A reversed turn is still a turn, so the same presses count. */
  effective(input: Input): Input {
    return effectiveTurn(this.snakes.own.heading, input);
  }

  isLit(point: Point): bool {
    return !this.has(Twist.Dark) || isNearLight(this.floor, this.snakes, point);
  }

  observe(radius: i32, to: usize): void {
    observeTiles(this.floor, this.snakes, this.has(Twist.Dark), radius, to);
  }

  probe(question: i32, x: i32, y: i32): i32 {
    const point = this.floor.grid.contains(x, y) ? pointAt(x, y) : NOWHERE;
    if (question == TileQuestion.TileAt) return this.floor.tileAt(point);
    if (question == TileQuestion.MealsLeft) {
      return this.moults ? this.moults!.mealsLeft(this.floor.tileAt(point)) : 0;
    }
    return <i32>(point == NOWHERE || this.isLit(point));
  }

  protected start(seed: u32): void {
    this.meals = this.mealsDigested = this.dizzySteps = 0;
    this.waited = false;
    this.reseed(seed);
    this.floor.clear();
    if (this.moults) this.moults!.forget();
    this.layOut();
  }

  /** The way that an input takes the snake. */
  protected steer(input: Input): Way {
    const heading = this.snakes.own.heading;
    const isDizzy = this.dizzySteps > 0;
    if (isDizzy) this.dizzySteps--;
    if (input == Input.None) return heading;
    const way = steered(heading, input);
    return isDizzy ? opposite(way) : way;
  }

  /** Moves the snakes, and takes what their heads meet. False if something is in the way. */
  protected move(way: Way): bool {
    const snakes = this.snakes;
    const cause = snakes.obstacle(way);
    this.waited = cause != Cause.None;
    if (cause != Cause.None) {
      snakes.stayPut();
      if (!this.has(Twist.Calm) || this.isShutIn()) this.lose(cause);
      return false;
    }
    const heading = snakes.own.heading;
    if (way != heading && snakes.obstacle(heading) != Cause.None) {
      emit(EventKind.NearMiss, snakes.own.head);
    }
    for (let number = 0; number < snakes.count; number++) this.advance(number, way);
    for (let number = 0; number < snakes.count; number++) {
      const head = snakes.at(number).head;
      const tile = this.floor.grid.at(head);
      if (tile != Cell.Free) this.take(head, tile);
    }
    snakes.follow();
    return true;
  }

  protected eat(point: Point, points: i32): void {
    this.meals++;
    this.score += points;
    this.snakes.growth += this.snakes.growthPerFood;
    emit(EventKind.Ate, point, points);
  }

  /** The twists that follow a meal. False if there was none in this step. */
  protected digest(): bool {
    const before = this.mealsDigested;
    if (before == this.meals) return false;
    this.mealsDigested = this.meals;
    if (this.moults) this.moults!.moult();
    if (this.has(Twist.Flip)) this.flip();
    const isBrickDue = this.meals / MEALS_PER_BRICK > before / MEALS_PER_BRICK;
    if (this.has(Twist.Bricks) && isBrickDue) this.dropBrick();
    return true;
  }

  protected position(): Point {
    return this.snakes.own.head;
  }

  protected publishState(): void {
    const own = this.snakes.own;
    super.publishState();
    publishBoard(this.floor.grid, 1);
    publishBody(0, own.tail, own.length, own.heading, own.tailWay);
    publishOfSeat(0, SeatSlot.Segments, own.address);
    publishFigure(TileFigure.Twists, this.twists);
    publishFigure(TileFigure.Meals, this.meals);
    publishFigure(TileFigure.TwinSegments, this.snakes.twin.address);
    publishFigure(TileFigure.Keys, this.floor.keys);
    publishFigure(TileFigure.GatesChanged, <i64>this.floor.gatesChanged);
    publishFigure(TileFigure.Waited, <i64>this.waited);
    publishFigure(TileFigure.DizzySteps, this.dizzySteps);
  }

  private advance(number: i32, way: Way): void {
    const snakes = this.snakes;
    const chain = snakes.at(number);
    const target = snakes.targetOf(number, way);
    const crateTarget = snakes.crateTargetOf(number, way);
    const ownWay = snakes.wayOf(number, way);
    if (target != this.floor.grid.neighbour(chain.head, ownWay)) emit(EventKind.Jumped, target);
    if (crateTarget != NOWHERE) {
      emit(EventKind.PushedCrate, crateTarget);
      this.moveCrate(target, crateTarget);
    }
    chain.extend(target, ownWay);
  }

  private flip(): void {
    for (let number = 0; number < this.snakes.count; number++) this.snakes.at(number).reverse();
  }

  private dropBrick(): void {
    const point = this.brickSites.pick();
    if (point == NOWHERE) return;
    this.floor.grid.put(point, Cell.Wall);
    emit(EventKind.Changed, point, Cell.Wall);
  }

  /** Whether there is no way on, neither now nor once the gates have changed. */
  private isShutIn(): bool {
    const floor = this.floor;
    const hasWay = this.hasWayOut();
    floor.gatesChanged = !floor.gatesChanged;
    const willHaveWay = this.hasWayOut();
    floor.gatesChanged = !floor.gatesChanged;
    return !hasWay && !willHaveWay;
  }

  private hasWayOut(): bool {
    for (let turn = -1; turn <= 1; turn++) {
      if (this.snakes.obstacle((this.snakes.own.heading + turn) & 3) == Cause.None) return true;
    }
    return false;
  }
}
