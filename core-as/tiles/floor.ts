import { Cell } from "../abi/cell";
import { Way } from "../abi/input";
import { TileRule } from "../abi/tiles";
import { Grid } from "../kernel/grid";
import { setUndoably } from "../kernel/journal";
import { Table } from "../kernel/memory";
import { NOWHERE, opposite, Point, pointAt, xOf, yOf } from "../kernel/point";

/** What a solid segment adds to a cell's cover. A gap adds 1. */
const SOLID = 16;

export function isPortal(tile: Cell): bool {
  return <u32>(tile - Cell.Portal1) < <u32>TileRule.Portals;
}

export function isKey(tile: Cell): bool {
  return <u32>(tile - Cell.KeyA) < <u32>TileRule.Keys;
}

export function isDoor(tile: Cell): bool {
  return <u32>(tile - Cell.DoorA) < <u32>TileRule.Keys;
}

export function isCrate(tile: Cell): bool {
  return tile == Cell.Crate || tile == Cell.CratedFood;
}

/**
 * The tiles, and the segments that cover them. Doors, gates and exits change all at once, by a field
 * here and never in the grid, so a step costs the same however many there are.
 */
@final
export class Floor {
  readonly grid: Grid;
  /** A bit for each key that has been taken. */
  keys: i32 = 0;
  gatesChanged: bool = false;
  exitsOpen: bool = false;
  private readonly covers: Table<u8>;
  /** For each portal, the sum of its two points: either gives the other. */
  private readonly portalSums: Table<Point> = new Table<Point>(TileRule.Portals);

  constructor(width: i32, height: i32, wraps: bool) {
    this.grid = new Grid(width, height, wraps);
    this.covers = new Table<u8>(width * height);
  }

  clear(): void {
    this.grid.clear();
    this.covers.clear();
    this.portalSums.clear();
    this.keys = 0;
    this.gatesChanged = this.exitsOpen = false;
  }

  lay(point: Point, tile: Cell): void {
    this.grid.put(point, tile);
    if (isPortal(tile)) this.portalSums[tile - Cell.Portal1] += point;
  }

  /** The tile as it acts now. A gate that a snake lies in stays open. */
  tileAt(point: Point): Cell {
    const tile = this.grid.at(point);
    if (isDoor(tile)) return (this.keys >> (tile - Cell.DoorA)) & 1 ? Cell.Free : tile;
    if (tile != Cell.ShutGate && tile != Cell.OpenGate) return tile;
    const isShut = (tile == Cell.ShutGate) != this.gatesChanged && !this.isCovered(point);
    return isShut ? Cell.ShutGate : Cell.OpenGate;
  }

  /** Whether it is floor with nothing on it. */
  isPlain(point: Point): bool {
    return this.tileAt(point) == Cell.Free && !this.isCovered(point);
  }

  /** Where a head lands that goes this way, through any portals. */
  landing(from: Point, way: Way): Point {
    const grid = this.grid;
    let point = grid.neighbour(from, way);
    while (isPortal(grid.at(point))) {
      point = grid.neighbour(this.portalSums[grid.at(point) - Cell.Portal1] - point, way);
    }
    return point;
  }

  /** Whether the tile is a wall to a head that comes this way. Crates and snakes are judged apart. */
  bars(point: Point, way: Way): bool {
    const tile = this.tileAt(point);
    if (tile == Cell.Free) return false;
    if (tile >= Cell.Moulted) return !this.isCovered(point);
    if (tile == Cell.Exit) return !this.exitsOpen;
    if (tile == Cell.OneWayUp + opposite(way) || isDoor(tile)) return true;
    return tile == Cell.Wall || tile == Cell.ShutGate || tile == Cell.LockedFood;
  }

  /** The cell that half a turn of the board brings this one to. */
  mirrored(point: Point): Point {
    return pointAt(this.grid.width - 1, this.grid.height - 1) - point;
  }

  /** The moves between two cells along one axis, and along the other. */
  distanceX(from: Point, to: Point): i32 {
    return this.distance(xOf(from) - xOf(to), this.grid.width);
  }

  distanceY(from: Point, to: Point): i32 {
    return this.distance(yOf(from) - yOf(to), this.grid.height);
  }

  isCovered(point: Point): bool {
    return point != NOWHERE && this.covers[this.placeOf(point)] != 0;
  }

  hasSolid(point: Point): bool {
    return <i32>this.covers[this.placeOf(point)] >= SOLID;
  }

  cover(point: Point, isGap: bool): void {
    this.addCover(point, isGap ? 1 : SOLID);
  }

  /** Crumbling floor becomes a wall as the last segment leaves it. */
  uncover(point: Point, isGap: bool): void {
    this.addCover(point, isGap ? -1 : -SOLID);
    if (this.grid.at(point) == Cell.Crumbling && !this.isCovered(point)) {
      this.grid.put(point, Cell.Wall);
    }
  }

  /** The cell's place in a table of all cells, row by row. */
  @inline placeOf(point: Point): i32 {
    return yOf(point) * this.grid.width + xOf(point);
  }

  private addCover(point: Point, change: i32): void {
    const place = this.placeOf(point);
    setUndoably(this.covers, place, <u8>(this.covers[place] + change));
  }

  private distance(difference: i32, side: i32): i32 {
    return this.grid.wraps ? min(abs(difference), side - abs(difference)) : abs(difference);
  }
}
