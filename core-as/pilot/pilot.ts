import { Progress } from "../abi/buffers";
import { Input } from "../abi/input";
import { Game } from "../kernel/game";
import { currentHash } from "../kernel/hash";
import { NOWHERE, Point } from "../kernel/point";
import { INPUTS } from "../kernel/shared";

const UNDECIDED: Input = -1;

/**
 * Plays one game. A pilot reads what a player could see, never a random stream, and writes only to
 * memory of its own, which its constructor claims.
 */
export abstract class Pilot {
  /** The seat that it is deciding for. */
  protected seat: i32 = 0;
  /** The hash of the game as the pilot last saw it. Any other means a restart or someone else's step. */
  private knownHash: u64 = 0;
  private choice: Input = UNDECIDED;
  private planLength: i32 = 0;
  private planLimit: i32 = 0;

  /** Forgets every plan, and takes the game as it finds it. */
  protected abstract reset(): void;

  /** The input for this step. Unless `reset` comes next, it was played. */
  protected abstract choose(): Input;

  /** Calls `foresee` with the inputs planned to follow `choice`, until that returns false. */
  protected abstract foreseeAfter(choice: Input): void;

  /** Does a slice of the work that `choose` would do all at once, and returns how far it has come. */
  protected think(): i32 {
    return Progress.Done;
  }

  /** Where a head can jump: the address of the cells of the plan last written, two for each step. */
  plannedCells(): usize {
    return 0;
  }

  /** A goal that it has proved nothing can reach, if there is one. */
  outOfReach(): Point {
    return NOWHERE;
  }

  /** From now on it plans for a simulated player, who mistimes each turn by about this much. */
  planForPlayer(errorMs: i32): void {}

  /** Plays a step for every seat, and leaves their effective inputs at `inputs`. */
  play(game: Game, inputs: usize): void {
    for (let seat = 0; seat < game.seats; seat++) store<u8>(inputs + seat, this.decide(seat));
    game.playStep(inputs);
    this.knownHash = currentHash();
    this.choice = UNDECIDED;
  }

  /** Each step is decided once, so asking for the plan never changes how the game goes. */
  writePlan(limit: i32): i32 {
    this.planLength = 0;
    this.planLimit = limit;
    // A plan shows the path, and not the pace.
    if (this.foresee(this.decide(0) & ~Input.Boost)) this.foreseeAfter(this.choice);
    return this.planLength;
  }

  /** Adds an input to the plan being written. False if the plan was already full. */
  protected foresee(input: Input): bool {
    if (this.planLength >= this.planLimit) return false;
    store<u8>(INPUTS + this.planLength++, input);
    return true;
  }

  /** What it would play now for a seat. */
  decide(seat: i32): Input {
    this.catchUp(seat);
    if (this.choice == UNDECIDED) this.choice = this.choose();
    return this.choice;
  }

  /** Once this returns `Progress.Done`, the next step is quick. Calling it never changes how the game goes. */
  ponder(): i32 {
    this.catchUp(this.seat);
    return this.choice == UNDECIDED ? this.think() : Progress.Done;
  }

  private catchUp(seat: i32): void {
    if (this.knownHash == currentHash() && seat == this.seat) return;
    this.seat = seat;
    this.knownHash = currentHash();
    this.choice = UNDECIDED;
    this.reset();
  }
}
