import { Progress } from "../abi/buffers";
import { Slot } from "../abi/slot";
import { currentHash } from "./hash";
import { eventCount, publish } from "./shared";

/**
 * The contract of every game. A constructor reads options and claims memory; nothing else may allocate.
 * All state is in its objects and tables, never in a global, which a snapshot would miss.
 */
export abstract class Game {
  /** Counts the step being played. */
  steps: i64 = 0;
  intervalMs: i32 = 0;
  /** A game ends for all of its seats at once. Until then, each one's status is `Running`. */
  over: bool = false;

  constructor(readonly seats: i32) {}

  /** Sets up a new game, leaving nothing of the last. */
  abstract restart(seed: u32): void;

  /** Restarts every random stream that the steps to come will draw on. */
  abstract reseed(seed: u32): void;

  /**
   * Plays one step on the byte of each seat at `inputs`. It replaces each with its effective input:
   * the plainest that would have done the same. Replays record those.
   */
  abstract playStep(inputs: usize): void;

  abstract scoreOf(seat: i32): i64;

  /** Writes each seat's record, and the slots and figures that are this game's own. */
  protected abstract publishState(): void;

  /** Does one slice of a set-up too long for `restart`, and returns how far it has come. */
  build(): i32 {
    return Progress.Done;
  }

  /** Calls `listItem` for each item. A game that can have many lists only the `limit` nearest to the seat. */
  listItems(seat: i32, limit: i32): void {}

  /** Makes the cells of a lazily made world readable. It changes neither play nor hash. */
  reveal(left: i32, top: i32, right: i32, bottom: i32): void {}

  /** For a game on a grid, writes the `CellCode`s of the square around each seat's head. */
  observe(radius: i32, to: usize): void {}

  /** Answers a painter's question about a position, as the game's `abi.ts` defines. It changes nothing. */
  probe(question: i32, x: i32, y: i32): i32 {
    return 0;
  }

  publishAll(): void {
    publish(Slot.Step, this.steps);
    publish(Slot.IntervalMs, this.intervalMs);
    publish(Slot.Hash, currentHash());
    publish(Slot.EventCount, eventCount());
    this.publishState();
  }
}
