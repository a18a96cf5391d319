import { Way } from "../../abi/input";
import { Grid } from "../../kernel/grid";
import { Point, pointAt } from "../../kernel/point";
import { NO_WAY } from "../ways";
import { CellMap } from "./cell_map";

const WAY_MASK = 0b11;
const CROSSING_SHIFT = 2;
const HAS_CROSSING = 1 << 4;
const ON_RIM = 1 << 5;

/**
 * One-way streets on which a snake cannot be trapped.
 *
 * Even rows run right and odd rows left; even columns run up and odd columns down. So a cell has two
 * exits: its *turn*, clockwise round its own 2 × 2 block, and its *crossing* into the next block.
 * The cell diagonally between those exits, its *partner*, has the same two, and nothing else leads there:
 *
 *     cell → exit
 *      ↓      ↑
 *     exit ← partner
 *
 * Every segment but the tail was entered from the segment behind it. With the head on the cell, only the
 * partner can be that segment, and only for one exit. The other is free, or is the tail, which moves away.
 * Along the walls a cell has one exit that nothing else leads to, so the same holds.
 *
 * An odd last column or row is walked as a bulge of the blocks beside it. If both are odd, the corner that
 * they share is left out: see `SpareCorner`.
 */
@final
export class Lanes {
  private readonly signs: CellMap<u8>;

  constructor(private readonly grid: Grid) {
    this.signs = new CellMap<u8>(grid);
  }

  lay(): void {
    const width = this.grid.width;
    const height = this.grid.height;
    for (let y = 0; y < height; y++) {
      for (let x = 0; x < width; x++)
        this.signs.set(pointAt(x, y), <u8>signAt(width, height, x, y));
    }
  }


  @inline turn(cell: Point): Way {
    return turnOf(this.signs.get(cell));
  }

  /** `NO_WAY` where a wall leaves only the turn. */
  @inline crossing(cell: Point): Way {
    return crossingOf(this.signs.get(cell));
  }

  /** The exit that is not `way`, or `NO_WAY`. */
  @inline otherExit(cell: Point, way: Way): Way {
    return way == this.turn(cell) ? this.crossing(cell) : this.turn(cell);
  }

  /** The rim is the outer ring of the whole blocks, and the bulges beyond it. */
  @inline isOnRim(cell: Point): bool {
    return (this.signs.get(cell) & ON_RIM) != 0;
  }
}

/** Whether a lane leaves a cell this way, for those who keep no `Lanes`. */
export function hasExit(width: i32, height: i32, x: i32, y: i32, way: Way): bool {
  const sign = signAt(width, height, x, y);
  return way == turnOf(sign) || way == crossingOf(sign);
}

// @ts-ignore: decorator
@inline
function turnOf(sign: i32): Way {
  return sign & WAY_MASK;
}

// @ts-ignore: decorator
@inline
function crossingOf(sign: i32): Way {
  return sign & HAS_CROSSING ? (sign >> CROSSING_SHIFT) & WAY_MASK : NO_WAY;
}

function signAt(width: i32, height: i32, x: i32, y: i32): i32 {
  const blocksWidth = width & ~1;
  const blocksHeight = height & ~1;
  const rim = x == 0 || y == 0 || x >= blocksWidth - 1 || y >= blocksHeight - 1 ? ON_RIM : 0;
  const alongRow = y & 1 ? Way.Left : Way.Right;
  const alongColumn = x & 1 ? Way.Down : Way.Up;

  if (x == blocksWidth) return rim | (y & 1 ? Way.Left : Way.Down);
  if (y == blocksHeight) return rim | (x & 1 ? Way.Left : Way.Up);

  const turnsAlongRow = (x & 1) == (y & 1);
  const turn = turnsAlongRow ? alongRow : alongColumn;
  const crossing = turnsAlongRow ? alongColumn : alongRow;
  if (crossing == Way.Up && y == 0) return rim | turn;
  if (crossing == Way.Left && x == 0) return rim | turn;
  if (crossing == Way.Right && x == blocksWidth - 1) return rim | (width & 1 ? crossing : turn);
  if (crossing == Way.Down && y == blocksHeight - 1) return rim | (height & 1 ? crossing : turn);
  return rim | turn | (crossing << CROSSING_SHIFT) | HAS_CROSSING;
}
