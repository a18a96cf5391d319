import type { LevelHeader } from "../../../engine/binding/tiles/level.ts";
import type { Grid } from "./grid.ts";

/** What to put in place to cross one change, in either direction. */
export interface Change {
  readonly header?: LevelHeader;
  readonly grid?: Grid;
  /** A few cells, where the whole grid would take more room. */
  readonly patch?: { readonly places: Int32Array; readonly codes: Uint8Array };
}

/** Past either, the oldest changes are forgotten. */
export const UNDO_LIMITS = { changes: 1000, bytes: 32 * 2 ** 20 };

export const BYTES_A_PATCHED_CELL = 5;

function bytesOf({ grid, patch }: Change): number {
  return (grid?.cells.length ?? 0) + BYTES_A_PATCHED_CELL * (patch?.places.length ?? 0);
}

export class UndoHistory {
  readonly #past: Change[] = [];
  readonly #future: Change[] = [];

  /** `apply` makes a change, and returns the change that takes it back. */
  constructor(private readonly apply: (change: Change) => Change) {}

  get canUndo(): boolean {
    return this.#past.length > 0;
  }

  get canRedo(): boolean {
    return this.#future.length > 0;
  }

  get bytes(): number {
    return [...this.#past, ...this.#future].reduce((sum, change) => sum + bytesOf(change), 0);
  }

  add(wayBack: Change): void {
    this.#future.length = 0;
    this.#past.push(wayBack);
    if (this.#past.length > UNDO_LIMITS.changes) this.#past.shift();
    this.#trim();
  }

  undo(): void {
    if (this.canUndo) this.#future.push(this.apply(this.#past.pop()!));
    this.#trim();
  }

  redo(): void {
    if (this.canRedo) this.#past.push(this.apply(this.#future.pop()!));
    this.#trim();
  }

  /** Undoing a resize can swap a small grid for a large one, so every move is followed by this. */
  #trim(): void {
    for (let over = this.bytes - UNDO_LIMITS.bytes; over > 0;) {
      over -= bytesOf(this.#past.shift() ?? this.#future.shift()!);
    }
  }
}
