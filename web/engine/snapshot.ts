import type { CoreState } from "./binding/core.ts";
import { CoilError, quote } from "./binding/errors.ts";
import type { Recorder } from "./replay/recorder.ts";

/** @internal */
export interface Saved {
  /** Its setup and revision, in words. */
  readonly rules: string;
  readonly state: CoreState;
  readonly seed: number;
  readonly piloted: boolean;
  readonly recorder: Recorder | undefined;
}

/** A game at one moment, from `game.save()`. It never changes, and lives only in this program's memory. */
export class Snapshot {
  readonly steps: number;
  readonly #saved: Saved;

  /** @internal */
  constructor(steps: number, saved: Saved) {
    this.steps = steps;
    this.#saved = saved;
  }

  /** The memory that it takes, but for its replay. */
  get bytes(): number {
    const { objects, tables } = this.#saved.state;
    return objects.length + tables.length;
  }

  /** @internal Throws unless it is a snapshot of a game with these rules. */
  static open(snapshot: unknown, rules: string): Saved {
    if (!(snapshot instanceof Snapshot)) {
      const message = `restore: snapshot is ${quote(snapshot)}; it must come from save`;
      throw new CoilError("setup", message);
    }
    const saved = snapshot.#saved;
    if (saved.rules === rules) return saved;
    const message = `restore: the snapshot is of ${saved.rules}; it must be of ${rules}`;
    throw new CoilError("setup", message);
  }
}
