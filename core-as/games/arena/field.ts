import { Cell, Strip } from "../../abi/cell";
import { Grid } from "../../kernel/grid";
import { fold } from "../../kernel/hash";
import { Point, pointAt } from "../../kernel/point";
import { Random, Stream } from "../../kernel/random";
import { cellAt, measureStrides } from "./cells";

const CELLS_PER_FOOD = 100;
/** Bounds the work of a step on a crowded board. What is still missing comes in later steps. */
const TRIES_PER_FOOD = 8;

/** The fenced board and its food. Cells are written raw, so the grid's own counts are not kept. */
@final
export class Field {
  readonly grid: Grid;
  /** Remains count too. */
  foodCount: i32 = 0;
  private readonly random: Random = new Random();
  private readyColumns: i32 = 0;

  constructor(readonly size: i32) {
    this.grid = new Grid(size, size, false);
  }

  restart(): void {
    measureStrides(this.grid);
    this.foodCount = this.readyColumns = 0;
  }

  reseed(seed: u32): void {
    this.random.restart(seed, Stream.Items);
  }

  /** Wipes, fences and stocks about `cells` more of the board. Returns the columns that are ready. */
  prepare(cells: i32): i32 {
    const size = this.size;
    for (; cells > 0 && this.readyColumns < size; cells -= size * Strip.Width) {
      const left = this.readyColumns;
      this.readyColumns = min(left + Strip.Width, size);
      const strip = this.grid.addressAt(left, 0);
      memory.fill(strip - Strip.Width, <u8>Cell.Wall, (size + 2) * Strip.Width);
      memory.fill(strip, <u8>Cell.Free, size * Strip.Width);
      this.stockFrom(left);
    }
    for (let y = 0; y < size; y++) {
      store<u8>(this.grid.addressAt(-1, y), Cell.Wall);
      store<u8>(this.grid.addressAt(size, y), Cell.Wall);
    }
    return this.readyColumns;
  }

  topUp(): void {
    this.stockFrom(0);
  }

  pointOf(address: usize): Point {
    const offset = <u32>(address - this.grid.origin);
    const stripBytes = <u32>this.grid.stripBytes;
    const strip = offset / stripBytes;
    const x = (strip << Strip.Shift) | (offset & Strip.Mask);
    return pointAt(x, (offset - strip * stripBytes) >> Strip.Shift);
  }

  /** Brings the ready columns up to their share of food, on free cells from `left` on. */
  private stockFrom(left: i32): void {
    const wanted = (this.readyColumns * this.size) / CELLS_PER_FOOD;
    let tries = (wanted - this.foodCount) * TRIES_PER_FOOD;
    for (; tries > 0 && this.foodCount < wanted; tries--) {
      const x = left + this.random.below(this.readyColumns - left);
      const y = this.random.below(this.size);
      const address = this.grid.addressAt(x, y);
      if (cellAt(address) != Cell.Free) continue;
      store<u8>(address, Cell.Food);
      this.foodCount++;
      fold(pointAt(x, y));
    }
  }
}
