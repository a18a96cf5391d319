import { Cell } from "../../../abi/cell";
import { Way } from "../../../abi/input";
import { Table } from "../../../kernel/memory";
import { NOWHERE, Point, pointAt, stepX, stepY } from "../../../kernel/point";
import { Chain } from "../../../tiles/chain";
import { Floor, isDoor, isPortal } from "../../../tiles/floor";
import { List } from "../../../pilot/list";
import { Prices } from "./prices";

/** The bits of a cell. The lowest four are the ways in which a head can enter it. */
export enum Ground {
  Ways = 15,
  /** The number of the key that it needs, from 1. */
  DoorShift = 4,
  DoorMask = 3,
  /** Its neighbours are not simply the cells beside it. */
  Irregular = 1 << 6,
  Exit = 1 << 7,
}

export const NO_PLACE = -1;

/** The lasting part of a level, packed for floods: gates are open, and crates and snakes are gone. */
@final
export class Terrain {
  readonly width: i32;
  readonly grounds: Table<u8>;
  /** Of a step onto each cell. */
  readonly costs: Table<u16>;
  readonly exits: List<i32>;
  private readonly pricedBody: List<i32>;
  leastCost: i32 = 0;
  /** A bit for each kind of door that it has. */
  doors: i32 = 0;
  hasGates: bool = false;
  /** Whether a snake can shut off a part of it for good. */
  canClose: bool = false;

  constructor(
    private readonly floor: Floor,
    private readonly prices: Prices,
  ) {
    this.width = floor.grid.width;
    this.grounds = new Table<u8>(floor.grid.cellCount);
    this.costs = new Table<u16>(floor.grid.cellCount);
    this.pricedBody = new List<i32>(floor.grid.cellCount);
    this.exits = new List<i32>(floor.grid.cellCount);
  }

  pointOf(place: i32): Point {
    return pointAt(place % this.width, place / this.width);
  }

  /** Where a head lands that leaves a cell this way. */
  @inline landing(place: i32, ground: i32, way: Way): i32 {
    if (ground & Ground.Irregular) return this.irregularLanding(place, way);
    return place + stepX(way) + stepY(way) * this.width;
  }

  /** Rows are surveyed in order, from 0. */
  surveyRow(y: i32): void {
    if (y == 0) {
      this.exits.clear();
      this.pricedBody.clear();
      this.leastCost = i32.MAX_VALUE;
      this.doors = 0;
      this.hasGates = this.canClose = false;
    }
    for (let x = 0; x < this.width; x++) {
      const place = y * this.width + x;
      const ground = this.groundAt(pointAt(x, y));
      this.grounds[place] = <u8>ground;
      if (ground == 0) continue;
      const cost = this.prices.ofCell(pointAt(x, y));
      this.costs[place] = <u16>cost;
      this.leastCost = min(this.leastCost, cost);
      if (ground & Ground.Exit) this.exits.push(place);
    }
  }

  /** Adds to the cost of each cell of a snake the wait until it is free, so that floods lead round it. */
  priceBody(chain: Chain): void {
    const stepCost = this.prices.ofTile(Cell.Free);
    for (let index = 0; index < min(chain.length - 1, this.costs.length); index++) {
      const place = this.floor.placeOf(chain.pointAt(index));
      this.costs[place] = <u16>min<i32>(u16.MAX_VALUE, this.costs[place] + index * stepCost);
      this.pricedBody.push(place);
    }
  }

  /** Undoes `priceBody`. False if there was nothing to undo. */
  unpriceBody(): bool {
    const wasPriced = this.pricedBody.length > 0;
    while (this.pricedBody.length > 0) {
      const place = this.pricedBody.pop();
      this.costs[place] = <u16>this.prices.ofCell(this.pointOf(place));
    }
    return wasPriced;
  }

  private groundAt(point: Point): i32 {
    const floor = this.floor;
    const tile = floor.grid.at(point);
    if (tile == Cell.Wall || isPortal(tile)) return 0;
    let ground: i32 = Ground.Ways;
    for (let way = Way.Up; way <= Way.Left; way++) {
      const side = floor.grid.neighbour(point, way);
      const isBeside = side == point + stepX(way) + (stepY(way) << 16) && side != NOWHERE;
      if (!isBeside || isPortal(floor.grid.at(side))) ground |= Ground.Irregular;
    }
    if (tile == Cell.Free) return ground;
    if (tile == Cell.ShutGate || tile == Cell.OpenGate) this.hasGates = true;
    if (tile == Cell.Crumbling || tile == Cell.Crate) this.canClose = true;
    if (tile == Cell.Exit) return ground | Ground.Exit;
    if (isDoor(tile)) {
      this.doors |= 1 << (tile - Cell.DoorA);
      return ground | ((tile - Cell.DoorA + 1) << Ground.DoorShift);
    }
    const isOneWay = tile >= Cell.OneWayUp && tile <= Cell.OneWayLeft;
    for (let way = Way.Up; isOneWay && way <= Way.Left; way++) {
      if (floor.bars(point, way)) ground &= ~(1 << way);
    }
    return ground;
  }

  private irregularLanding(place: i32, way: Way): i32 {
    const point = this.floor.landing(this.pointOf(place), way);
    return point == NOWHERE ? NO_PLACE : this.floor.placeOf(point);
  }
}
