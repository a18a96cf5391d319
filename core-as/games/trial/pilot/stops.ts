import { Cell } from "../../../abi/cell";
import { TileRule, Twist } from "../../../abi/tiles";
import { Table } from "../../../kernel/memory";
import { NOWHERE, Point } from "../../../kernel/point";
import { List } from "../../../pilot/list";
import { SeenBoard } from "../../../pilot/tiles/seen_board";
import { isKey } from "../../../tiles/floor";
import { Trial } from "../trial";
import { FAR, Flood } from "./flood";
import { Terrain } from "./terrain";

/** Of more foods than this, the nearest are taken first. */
const MOST_FOODS = 1000;
export const MOST_STOPS = MOST_FOODS + TileRule.Keys;
/** Stands for where a route ends, after the last stop. */
export const FINISH = MOST_STOPS;
export const NO_STOP = -1;

const UNREACHED = -1;

/** The foods and keys that a route is to visit. Floods from the head find them, with more keys each time. */
@final
export class Stops {
  readonly points: List<Point> = new List<Point>(MOST_STOPS);
  /** The bit of the key that lies at each, or 0 for a food. */
  readonly keys: Table<u8> = new Table<u8>(MOST_STOPS);
  /** Keys with which each can be reached. */
  readonly needs: Table<i32> = new Table<i32>(MOST_STOPS);
  /** The keys that were in hand when the last food or the first exit came within reach. */
  neededKeys: i32 = 0;
  /** Whether a route through all of them can end at an exit. */
  leadToExit: bool = false;
  /** In the dark, while they do not: the nearest cell that has not been seen. */
  unexplored: Point = NOWHERE;
  /** A food that no flood reached, or else an exit if none was. */
  outOfReach: Point = NOWHERE;
  private keysInHand: i32 = 0;
  private hasExit: bool = false;

  constructor(
    private readonly game: Trial,
    private readonly terrain: Terrain,
    private readonly flood: Flood,
    private readonly seen: SeenBoard,
  ) {}

  get count(): i32 {
    return this.points.length;
  }

  isVisited(stop: i32): bool {
    const floor = this.game.floor;
    if (this.keys[stop]) return (floor.keys & this.keys[stop]) != 0;
    return floor.grid.at(this.points.get(stop)) != Cell.Food;
  }

  startFinding(): void {
    const foods = this.game.foods;
    this.points.clear();
    const count = foods.findNearest(this.game.snakes.own.head, MOST_FOODS);
    for (let rank = 0; rank < count; rank++) this.add(foods.found(rank), 0, UNREACHED);
    this.keysInHand = this.neededKeys = this.game.floor.keys;
    this.hasExit = false;
    this.startFlood();
  }

  /** Looks at about this many cells. True once all are found. */
  continueFinding(cells: i32): bool {
    while (!this.flood.isDone) if ((cells -= this.flood.spread()) < 0) return false;
    this.noteReached();
    const before = this.keysInHand;
    for (let key = 0; key < TileRule.Keys; key++) {
      if (((this.terrain.doors & ~before) >> key) & 1) this.addKey(key, before);
    }
    if (this.keysInHand == before) this.finish();
    else this.startFlood();
    return this.keysInHand == before;
  }

  /** A flip may put the head on any cell of the body. */
  private startFlood(): void {
    const snakes = this.game.snakes;
    this.flood.start(this.keysInHand, true);
    for (let number = 0; number < snakes.count; number++) {
      const chain = snakes.at(number);
      const first = this.game.has(Twist.Flip) ? 0 : chain.length - 1;
      for (let index = first; index < chain.length; index++) {
        this.flood.addSource(this.game.floor.placeOf(chain.pointAt(index)));
      }
    }
  }

  private noteReached(): void {
    for (let stop = 0; stop < this.count; stop++) {
      if (this.needs[stop] != UNREACHED || !this.isReached(this.points.get(stop))) continue;
      this.needs[stop] = this.neededKeys = this.keysInHand;
    }
    const exits = this.terrain.exits;
    for (let index = 0; index < exits.length && !this.hasExit; index++) {
      this.hasExit = this.flood.has(exits.get(index));
      if (this.hasExit) this.neededKeys = this.keysInHand;
    }
  }

  private addKey(key: i32, needs: i32): void {
    const point = this.nearest(Cell.KeyA + key);
    if (point == NOWHERE) return;
    this.add(point, 1 << key, needs);
    this.keysInHand |= 1 << key;
  }

  private finish(): void {
    const exits = this.terrain.exits;
    const found = this.count;
    let foods = 0;
    this.outOfReach =
      this.hasExit || exits.length == 0 ? NOWHERE : this.terrain.pointOf(exits.get(0));
    this.points.clear();
    for (let stop = 0; stop < found; stop++) {
      const point = this.points.get(stop);
      if (this.needs[stop] == UNREACHED) this.outOfReach = point;
      else {
        foods += <i32>(this.keys[stop] == 0);
        this.add(point, this.keys[stop], this.needs[stop]);
      }
    }
    this.leadToExit = this.hasExit && foods == this.game.foods.count;
    const isLost = !this.hasExit || this.outOfReach != NOWHERE;
    this.unexplored = isLost && this.game.has(Twist.Dark) ? this.nearest(Cell.Free) : NOWHERE;
    if (isLost) this.neededKeys = this.keysInHand;
  }

  /** The nearest cell in the flood with a tile. Floor counts only where it has not been explored. */
  private nearest(tile: Cell): Point {
    let nearest = NOWHERE;
    let least = FAR;
    for (let place = 0; place < this.terrain.grounds.length; place++) {
      if (this.flood.costOf(place) >= least) continue;
      const point = this.terrain.pointOf(place);
      if (this.game.floor.grid.at(point) != tile) continue;
      if (!isKey(tile) && this.seen.lastSeen(point) > 0) continue;
      nearest = point;
      least = this.flood.costOf(place);
    }
    return nearest;
  }

  private isReached(point: Point): bool {
    return this.flood.has(this.game.floor.placeOf(point));
  }

  private add(point: Point, key: i32, needs: i32): void {
    this.keys[this.count] = <u8>key;
    this.needs[this.count] = needs;
    this.points.push(point);
  }
}
