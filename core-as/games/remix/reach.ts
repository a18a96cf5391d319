import { Way } from "../../abi/input";
import { Table } from "../../kernel/memory";
import { NOWHERE, opposite, Point } from "../../kernel/point";
import { Random } from "../../kernel/random";
import { Floor } from "../../tiles/floor";
import { SAFE_DISTANCE, Sites } from "../../tiles/sites";
import { Snakes } from "../../tiles/snakes";

/** What a site is wanted for. */
export enum Need {
  /** Something to pick up, with a way in and another way out. */
  Thoroughfare,
  Anywhere,
  Poison,
  /** A lock or a crate. */
  Obstacle,
  /** The mark of the crate that was last flooded. */
  Mark,
}

/** It keeps the order in which cells were added, so it is also the queue of a flood. */
@final
class CellSet {
  count: i32 = 0;
  readonly points: Table<Point>;
  private readonly marks: Table<bool>;

  constructor(private readonly floor: Floor) {
    this.points = new Table<Point>(floor.grid.cellCount);
    this.marks = new Table<bool>(floor.grid.cellCount);
  }

  clear(): void {
    this.count = 0;
    this.marks.clear();
  }

  has(point: Point): bool {
    return point != NOWHERE && this.marks[this.floor.placeOf(point)];
  }

  add(point: Point): void {
    if (this.has(point)) return;
    this.marks[this.floor.placeOf(point)] = true;
    this.points[this.count++] = point;
  }
}

/** Where a head can get to once the snake has moved out of its own way, and so where things may appear. */
@final
export class Reach extends Sites {
  private readonly ofHeads: CellSet;
  private readonly ofCrate: CellSet;
  private need: Need = Need.Anywhere;

  constructor(floor: Floor, snakes: Snakes, random: Random) {
    super(floor, snakes, random);
    this.ofHeads = new CellSet(floor);
    this.ofCrate = new CellSet(floor);
  }

  /** To be called whenever a wall or a head may have changed what is in reach. */
  measure(): void {
    const flood = this.ofHeads;
    flood.clear();
    flood.add(this.snakes.own.head);
    flood.add(this.snakes.twin.head);
    for (let index = 0; index < flood.count; index++) {
      for (let way = Way.Up; way <= Way.Left; way++) {
        const next = this.floor.grid.neighbour(flood.points[index], way);
        if (!flood.has(next) && this.isOpen(next)) flood.add(next);
      }
    }
  }

  has(point: Point): bool {
    return this.ofHeads.has(point);
  }

  /** Whether a head could go onto an obstacle's cell, were the obstacle gone. */
  touches(obstacle: Point): bool {
    if (!this.isOpen(obstacle, obstacle)) return false;
    for (let way = Way.Up; way <= Way.Left; way++) {
      if (this.has(this.floor.grid.neighbour(obstacle, way))) return true;
    }
    return false;
  }

  /** Finds the cells that a crate can be pushed to. */
  floodCrate(crate: Point): void {
    const grid = this.floor.grid;
    const flood = this.ofCrate;
    flood.clear();
    if (this.isOpen(crate, crate)) flood.add(crate);
    for (let index = 0; index < flood.count; index++) {
      for (let way = Way.Up; way <= Way.Left; way++) {
        const behind = grid.neighbour(flood.points[index], opposite(way));
        const next = grid.neighbour(flood.points[index], way);
        const canStand = index == 0 ? this.has(behind) : this.isOpen(behind, crate);
        if (canStand && this.isOpen(next, crate)) flood.add(next);
      }
    }
  }

  crateCanReach(point: Point): bool {
    return this.ofCrate.has(point);
  }

  siteFor(need: Need): Point {
    this.need = need;
    return this.pick();
  }

  /** A dead end will do where there is nothing better. */
  siteToPickUp(): Point {
    const point = this.siteFor(Need.Thoroughfare);
    return point != NOWHERE ? point : this.siteFor(Need.Anywhere);
  }

  protected suits(point: Point): bool {
    const need = this.need;
    if (!this.has(point)) return false;
    if (need == Need.Anywhere) return true;
    if (need == Need.Thoroughfare) return this.openSides(point) >= 2;
    if (need == Need.Poison) return this.snakes.distanceTo(point) > SAFE_DISTANCE;
    if (this.openSides(point) < 4) return false;
    return need == Need.Mark ? this.crateCanReach(point) : this.canHoldWall(point);
  }
}
