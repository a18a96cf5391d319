import { Progress } from "../abi/buffers";
import { Cell, Strip } from "../abi/cell";
import { Grid } from "../kernel/grid";
import { fold } from "../kernel/hash";
import { Point, pointAt, xOf, yOf } from "../kernel/point";
import { Random, Stream } from "../kernel/random";
import { cellAt, measureStrides } from "./cells";

const CELLS_PER_SLICE = 1 << 20;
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

  constructor(
    readonly size: i32,
    private readonly cellsPerFood: i32,
  ) {
    this.grid = new Grid(size, size, false);
  }

  restart(): void {
    measureStrides(this.grid);
    this.foodCount = this.readyColumns = 0;
  }

  reseed(seed: u32): void {
    this.random.restart(seed, Stream.Items);
  }

  /** Wipes, fences and stocks one more slice of the board. Returns its `Progress`. */
  prepare(): i32 {
    const size = this.size;
    for (
      let cells = CELLS_PER_SLICE;
      cells > 0 && this.readyColumns < size;
      cells -= size * Strip.Width
    ) {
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
    return (Progress.Done * this.readyColumns) / size;
  }

  topUp(): void {
    this.stockFrom(0);
  }

  /** Tries to put one more food within `reach` of a cell along both axes. */
  dropFoodNear(point: Point, reach: i32): void {
    const last = this.size - 1;
    for (let tries = 0; tries < TRIES_PER_FOOD; tries++) {
      const x = this.random.between(max(0, xOf(point) - reach), min(last, xOf(point) + reach));
      const y = this.random.between(max(0, yOf(point) - reach), min(last, yOf(point) + reach));
      if (this.tryFood(x, y)) return;
    }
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
    const wanted = (this.readyColumns * this.size) / this.cellsPerFood;
    let tries = (wanted - this.foodCount) * TRIES_PER_FOOD;
    for (; tries > 0 && this.foodCount < wanted; tries--) {
      const x = left + this.random.below(this.readyColumns - left);
      this.tryFood(x, this.random.below(this.size));
    }
  }

  private tryFood(x: i32, y: i32): bool {
    const address = this.grid.addressAt(x, y);
    if (cellAt(address) != Cell.Free) return false;
    store<u8>(address, Cell.Food);
    this.foodCount++;
    fold(pointAt(x, y));
    return true;
  }
}
