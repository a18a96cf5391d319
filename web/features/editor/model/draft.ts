import { signal } from "@preact/signals";
import { type Level, type LevelHeader, writeLevel } from "../../../engine/binding/tiles/level.ts";
import { type Area, codeOf, countCells, type Grid, gridOf, rowsOf } from "./grid.ts";
import { boundsOf, type Shape } from "./shapes.ts";
import { BYTES_A_PATCHED_CELL, type Change, UndoHistory } from "./undo_history.ts";

/** A level being edited. What is painted shows at once, and is one change when it is committed. */
export class Draft {
  header: LevelHeader;
  grid: Grid;
  /** Counts the changes, undoing included. Paint that is not committed is none. */
  readonly revision = signal(0);
  /** Told which cells must be drawn again; without an area, all. */
  onDamage?: (area?: Area) => void;
  readonly history = new UndoHistory((change) => this.#apply(change));

  /** The cells as of the last change, and how many of them hold each code. */
  #committed: Uint8Array;
  #counts: Int32Array;
  #painted: Shape[] = [];
  #text?: string;
  /** The field of the header that the last change typed in. */
  #typedIn?: string;

  constructor({ rows, ...header }: Level) {
    this.header = header;
    this.grid = gridOf(rows);
    this.#committed = this.grid.cells.slice();
    this.#counts = countCells(this.grid);
  }

  /** As of the last change. */
  get text(): string {
    const { header, grid } = this;
    return this.#text ??= writeLevel({
      ...header,
      rows: rowsOf({ ...grid, cells: this.#committed }),
    });
  }

  get isBeingPainted(): boolean {
    return this.#painted.length > 0;
  }

  /** As of the last change. */
  count(symbol: string): number {
    return this.#counts[codeOf(symbol)];
  }

  /** The shape must be on the map. */
  paint(shape: Shape, symbol: string): void {
    if (shape.length === 0) return;
    forEachRow(shape, this.grid, (from, to) => this.grid.cells.fill(codeOf(symbol), from, to));
    this.#painted.push(shape);
    this.onDamage?.(boundsOf(shape));
  }

  /** Whether paint that is not committed lies over a symbol, for each of these. */
  paintedOver(symbols: string): string[] {
    const covered = new Uint8Array(128);
    this.#forEachPaintedCell((place) => covered[this.#committed[place]] = 1);
    return [...symbols].filter((symbol) => covered[codeOf(symbol)]);
  }

  dropPaint(): void {
    if (!this.isBeingPainted) return;
    this.#forEachPaintedCell((place) => this.grid.cells[place] = this.#committed[place]);
    this.#painted = [];
    this.onDamage?.();
  }

  commitPaint(): void {
    const [cells, before] = [this.grid.cells, this.#committed];
    const places: number[] = [], codes: number[] = [];
    const isLarge = (count: number): boolean => BYTES_A_PATCHED_CELL * count > cells.length;
    let changed = 0;
    this.#forEachPaintedCell(() => changed++);
    const whole = isLarge(changed) && { ...this.grid, cells: before.slice() };
    this.#forEachPaintedCell((place) => {
      if (!whole) {
        places.push(place);
        codes.push(before[place]);
      }
      this.#commitCell(place);
    });
    this.#painted = [];
    if (changed === 0) return;
    const patch = { places: Int32Array.from(places), codes: Uint8Array.from(codes) };
    this.history.add(whole ? { grid: whole } : { patch });
    this.#announce();
  }

  /** Replaces the header, the grid or both, as one change. */
  replace(change: Pick<Change, "header" | "grid">): void {
    this.dropPaint();
    this.history.add(this.#apply(change));
    this.#announce();
  }

  /** A run of key presses in one field is one change. */
  setField<Key extends keyof LevelHeader>(key: Key, value: LevelHeader[Key], typed = false): void {
    if (value === this.header[key]) return;
    const wayBack = this.#apply({ header: { ...this.header, [key]: value } });
    if (!typed || this.#typedIn !== key) this.history.add(wayBack);
    this.#announce(typed ? key : undefined);
  }

  undo(): void {
    this.dropPaint();
    if (!this.history.canUndo) return;
    this.history.undo();
    this.#announce();
  }

  redo(): void {
    this.dropPaint();
    if (!this.history.canRedo) return;
    this.history.redo();
    this.#announce();
  }

  #announce(typedIn?: string): void {
    this.#typedIn = typedIn;
    this.#text = undefined;
    this.revision.value = this.revision.peek() + 1;
  }

  #forEachPaintedCell(visit: (place: number) => void): void {
    const [cells, before] = [this.grid.cells, this.#committed];
    for (const shape of this.#painted) {
      forEachRow(shape, this.grid, (from, to) => {
        for (let place = from; place < to; place++) {
          if (cells[place] !== before[place]) visit(place);
        }
      });
    }
  }

  #commitCell(place: number): void {
    this.#counts[this.#committed[place]]--;
    this.#counts[this.#committed[place] = this.grid.cells[place]]++;
  }

  #apply({ header, grid, patch }: Change): Change {
    const wayBack = {
      header: header && this.header,
      grid: grid && this.grid,
      patch: patch &&
        { ...patch, codes: patch.codes.map((_, at) => this.#committed[patch.places[at]]) },
    };
    if (header) this.header = header;
    if (grid) {
      this.grid = grid;
      this.#committed = grid.cells.slice();
      this.#counts = countCells(grid);
    }
    patch?.places.forEach((place, at) => {
      this.grid.cells[place] = patch.codes[at];
      this.#commitCell(place);
    });
    // The start is drawn facing the header's way.
    if (grid || patch || header?.heading !== wayBack.header?.heading) this.onDamage?.();
    return wayBack;
  }
}

/** Calls `visit` with the first place of each row of a shape, and the place after its last. */
function forEachRow(shape: Shape, grid: Grid, visit: (from: number, to: number) => void): void {
  for (const { x, y, width, height } of shape) {
    for (let row = y; row < y + height; row++) {
      visit(row * grid.width + x, row * grid.width + x + width);
    }
  }
}
