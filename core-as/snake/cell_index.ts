import { Cell, Strip } from "../abi/cell";
import { Grid } from "../kernel/grid";
import { fold } from "../kernel/hash";
import { Table } from "../kernel/memory";
import { Point, pointAt, xOf, yOf } from "../kernel/point";
import { cellsEqual } from "../kernel/scan";
import { SECTOR_SHIFT, SECTOR_SIDE, SectorCounts } from "../kernel/sector_counts";

/** From this many finds on, keeping them in order as they come costs more than sorting them. */
const MANY = 64;
const MOST_DISTANCES = 512;
/** Scratch memory: for each distance, a count and then the next place in the ranking. */
const PLACES = memory.data(MOST_DISTANCES * 4, 4);

/**
 * Any number of things of one kind, such as food, which lie in the grid itself and are counted by sector. A search reads only
 * the sectors that hold some and are near enough to matter. Distances are in moves.
 */
@final
export class CellIndex {
  private readonly counts: SectorCounts;
  /** The last search's finds as `distance << 32 | point`, in order, with a spare place at the end. */
  private readonly ranking: Table<i64>;
  private ranked: i32 = 0;
  private limit: i32 = 0;
  /** Nothing further away than this can still enter the ranking. */
  private reach: i32 = 0;

  /** A search ranks at most `mostRanked`. */
  constructor(
    private readonly grid: Grid,
    private readonly kind: Cell,
    mostRanked: i32,
  ) {
    this.ranking = new Table<i64>(mostRanked + 1);
    this.counts = new SectorCounts(grid.width, grid.height);
  }

  get count(): i32 {
    return this.counts.total;
  }

  add(point: Point): void {
    this.grid.put(point, this.kind);
    this.counts.add(point, 1);
    fold(point);
  }

  remove(point: Point): void {
    this.grid.put(point, Cell.Free);
    this.counts.add(point, -1);
  }

  /** For when the grid has been cleared. */
  forget(): void {
    this.counts.clear();
  }

  /** Ranks up to `limit` of them by distance, then row, then column, and returns how many there are. */
  findNearest(from: Point, limit: i32): i32 {
    const counts = this.counts;
    this.ranked = 0;
    this.limit = min(limit, this.ranking.length - 1);
    this.reach = this.limit > 0 ? i32.MAX_VALUE : -1;
    if (this.limit >= MANY && this.findManyNearby(from)) return this.ranked;
    for (let rowTurn = 0; rowTurn < counts.rows; rowTurn++) {
      const row = outwards(yOf(from), rowTurn, counts.rows);
      if (counts.inRow(row) == 0) continue;
      const gapY = this.gapToSector(yOf(from), row, this.grid.height);
      for (let turn = 0; turn < counts.columns && gapY <= this.reach; turn++) {
        const column = outwards(xOf(from), turn, counts.columns);
        if (counts.inSector(column, row) == 0) continue;
        if (gapY + this.gapToSector(xOf(from), column, this.grid.width) > this.reach) continue;
        this.searchSector(from, column << SECTOR_SHIFT, row << SECTOR_SHIFT);
      }
    }
    return this.ranked;
  }

  /** A find of the last search. The nearest has rank 0. */
  found(rank: i32): Point {
    return <Point>this.ranking[rank];
  }

  /**
   * Where the board is thick with them, it is quicker to read the rows of one diamond that should hold
   * enough, and to sort by counting. False if it holds too few, or would cross an edge that wraps.
   */
  private findManyNearby(from: Point): bool {
    const grid = this.grid;
    // A diamond has twice the square of its radius in cells. A fifth more allows for chance.
    const squared = (<i64>grid.cellCount * this.limit * 3) / (5 * <i64>max(1, this.count));
    let radius = 1;
    while (radius < MOST_DISTANCES && radius * radius < squared) radius++;
    const fromEdge = min(
      min(xOf(from), grid.width - 1 - xOf(from)),
      min(yOf(from), grid.height - 1 - yOf(from)),
    );
    if (grid.wraps && fromEdge < radius) return false;
    // Against an edge half of the diamond is lost, and in a corner three quarters.
    const reach = fromEdge < radius ? 2 * radius : radius;
    if (reach >= MOST_DISTANCES) return false;
    memory.fill(PLACES, 0, MOST_DISTANCES * 4);
    this.visitDiamond(from, reach, false);
    let total = 0;
    let last = 0;
    for (; last <= reach && total < this.limit; last++) {
      const count = load<i32>(PLACES + 4 * last);
      store<i32>(PLACES + 4 * last, total);
      total += count;
    }
    if (total < this.limit) return false;
    this.visitDiamond(from, last - 1, true);
    this.ranked = this.limit;
    return true;
  }

  /** Row by row, counts the finds at each distance, or else puts each in its place. */
  @inline private visitDiamond(from: Point, reach: i32, places: bool): void {
    const grid = this.grid;
    const limit = this.limit;
    const kind = this.kind;
    const stripBytes = grid.stripBytes;
    const ranking = this.ranking;
    const fromX = xOf(from);
    const bottom = min(grid.height - 1, yOf(from) + reach);
    for (let y = max(0, yOf(from) - reach); y <= bottom; y++) {
      const down = abs(y - yOf(from));
      const right = min(grid.width - 1, fromX + reach - down);
      for (let left = max(0, fromX - reach + down) & ~Strip.Mask; left <= right; left += 64) {
        let bits: u64 = 0;
        let address = grid.addressAt(left, y);
        for (let shift = 0, end = min(63, right - left); shift <= end; shift += Strip.Width) {
          bits |= (<u64>(cellsEqual(address, kind) & 0xff)) << shift;
          address += stripBytes;
        }
        for (; bits != 0; bits &= bits - 1) {
          const x = left + <i32>ctz(bits);
          const distance = abs(x - fromX) + down;
          if (distance > reach) continue;
          const place = load<i32>(PLACES + 4 * distance);
          store<i32>(PLACES + 4 * distance, place + 1);
          if (places) ranking[min(place, limit)] = pointAt(x, y);
        }
      }
    }
  }

  private searchSector(from: Point, left: i32, top: i32): void {
    const grid = this.grid;
    const right = min(left + SECTOR_SIDE, grid.width);
    const bottom = min(top + SECTOR_SIDE, grid.height);
    for (let x = left; x < right; x += Strip.Width) {
      for (let y = top; y < bottom; y += 2) {
        for (let bits = cellsEqual(grid.addressAt(x, y), this.kind); bits; bits &= bits - 1) {
          this.consider(from, x + (ctz(bits) & Strip.Mask), y + (ctz(bits) >> Strip.Shift));
        }
      }
    }
  }

  private consider(from: Point, x: i32, y: i32): void {
    const distance =
      this.gap(xOf(from), x, this.grid.width) + this.gap(yOf(from), y, this.grid.height);
    if (distance > this.reach) return;
    const ranking = this.ranking;
    const entry = ((<i64>distance) << 32) | pointAt(x, y);
    let rank = 0;
    for (let end = this.ranked; rank < end;) {
      const middle = (rank + end) >> 1;
      if (ranking[middle] < entry) rank = middle + 1;
      else end = middle;
    }
    const address = ranking.address + rank * sizeof<i64>();
    memory.copy(address + sizeof<i64>(), address, (this.ranked - rank) * sizeof<i64>());
    ranking[rank] = entry;
    if (this.ranked < this.limit) this.ranked++;
    if (this.ranked == this.limit) this.reach = <i32>(ranking[this.ranked - 1] >> 32);
  }

  /** The moves between two coordinates along an axis of `side` cells. */
  private gap(from: i32, to: i32, side: i32): i32 {
    const direct = abs(to - from);
    return this.grid.wraps ? min(direct, side - direct) : direct;
  }

  private gapToSector(from: i32, sector: i32, side: i32): i32 {
    if (from >> SECTOR_SHIFT == sector) return 0;
    const first = sector << SECTOR_SHIFT;
    const last = min(first + SECTOR_SIDE, side) - 1;
    return min(this.gap(from, first, side), this.gap(from, last, side));
  }
}

/** Each sector of an axis in turn, from the one that holds `cell` to either side alternately. */
function outwards(cell: i32, turn: i32, sectors: i32): i32 {
  const offset = turn & 1 ? sectors - 1 - (turn >> 1) : turn >> 1;
  return ((cell >> SECTOR_SHIFT) + offset) % sectors;
}
