import { EventKind } from "../abi/event";
import { Input } from "../abi/input";
import { Cause, Status } from "../abi/outcome";
import { SeatSlot } from "../abi/slot";
import { Game } from "./game";
import { fold } from "./hash";
import { Point, xOf, yOf } from "./point";
import { emit, publishOfSeat } from "./shared";

/** A game of one seat. */
export abstract class SoloGame extends Game {
  score: i64 = 0;
  private status: Status = Status.Running;
  private cause: Cause = Cause.None;

  constructor() {
    super(1);
  }

  /** Sets up a new game, leaving nothing of the last. */
  protected abstract start(seed: u32): void;

  /** The plainest input that does what `input` would do now. */
  abstract effective(input: Input): Input;

  /** Plays one step of the rules, on an effective input. */
  protected abstract step(input: Input): void;

  /** Where the player is. */
  protected abstract position(): Point;

  restart(seed: u32): void {
    this.steps = 0;
    this.score = 0;
    this.over = false;
    this.status = Status.Running;
    this.cause = Cause.None;
    this.start(seed);
  }

  get isWon(): bool {
    return this.status == Status.Won;
  }

  scoreOf(seat: i32): i64 {
    return this.score;
  }

  playStep(inputs: usize): void {
    store<u8>(inputs, this.play(load<u8>(inputs)));
  }

  /** Plays a step of a running game, and returns its effective input. */
  play(input: Input): Input {
    const effective = this.effective(input);
    this.steps++;
    this.step(effective);
    fold((this.score << 8) | (this.status << 6) | effective);
    return effective;
  }

  protected lose(cause: Cause): void {
    this.cause = cause;
    this.end(Status.Lost, EventKind.Lost);
  }

  protected win(): void {
    this.end(Status.Won, EventKind.Won);
  }

  protected publishState(): void {
    const position = this.position();
    publishOfSeat(0, SeatSlot.Score, this.score);
    publishOfSeat(0, SeatSlot.Status, this.status);
    publishOfSeat(0, SeatSlot.Cause, this.cause);
    publishOfSeat(0, SeatSlot.HeadX, xOf(position));
    publishOfSeat(0, SeatSlot.HeadY, yOf(position));
  }

  private end(status: Status, event: EventKind): void {
    this.over = true;
    this.status = status;
    emit(event, this.position());
  }
}
