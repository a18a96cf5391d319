import { Progress } from "../abi/buffers";
import { EventKind } from "../abi/event";
import { Input } from "../abi/input";
import { Cause, Status } from "../abi/outcome";
import { Slot } from "../abi/slot";
import { currentHash, fold } from "./hash";
import { Point } from "./point";
import { emit, publish } from "./shared";

/** The contract of every game. A constructor reads options and claims memory; nothing else may allocate. */
export abstract class Game {
  /** Counts the step being played. */
  steps: i64 = 0;
  score: i64 = 0;
  status: Status = Status.Running;
  cause: Cause = Cause.None;
  intervalMs: i32 = 0;

  /** Sets up a new game, leaving nothing of the last. */
  protected abstract start(seed: u32): void;

  /** The plainest input that does what `input` would do now. Replays record this one. */
  abstract effective(input: Input): Input;

  /** Plays one step of the rules, on an effective input. */
  protected abstract step(input: Input): void;

  /** Writes the slots that are this game's own. */
  protected abstract publishState(): void;

  /** Where the player is, for the events that end a game. */
  protected abstract position(): Point;

  /** Does one slice of a set-up too long for `start`, and returns how far it has come. */
  build(): i32 {
    return Progress.Done;
  }

  /** Calls `listItem` for each item. A game that can have many lists only the `limit` nearest. */
  listItems(limit: i32): void {}

  /** Makes the cells of a lazily made world readable. It changes neither play nor hash. */
  reveal(left: i32, top: i32, right: i32, bottom: i32): void {}

  /** Answers a painter's question about a position, as the game's file in `abi/` defines. It changes nothing. */
  probe(question: i32, x: i32, y: i32): i32 {
    return 0;
  }

  restart(seed: u32): void {
    this.steps = 0;
    this.score = 0;
    this.status = Status.Running;
    this.cause = Cause.None;
    this.start(seed);
  }

  /** Plays a step of a running game, and returns its effective input. */
  play(input: Input): Input {
    const effective = this.effective(input);
    this.steps++;
    this.step(effective);
    fold((this.score << 8) | (this.status << 6) | effective);
    return effective;
  }

  publishAll(): void {
    publish(Slot.Step, this.steps);
    publish(Slot.Score, this.score);
    publish(Slot.Status, this.status);
    publish(Slot.Cause, this.cause);
    publish(Slot.IntervalMs, this.intervalMs);
    publish(Slot.Hash, currentHash());
    this.publishState();
  }

  protected lose(cause: Cause): void {
    this.status = Status.Lost;
    this.cause = cause;
    emit(EventKind.Lost, this.position());
  }

  protected win(): void {
    this.status = Status.Won;
    emit(EventKind.Won, this.position());
  }
}
