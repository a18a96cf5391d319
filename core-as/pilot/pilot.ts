import { Input } from "../abi/input";
import { currentHash } from "../kernel/hash";
import { INPUTS } from "../kernel/shared";
import { SoloGame } from "../kernel/solo_game";

const UNDECIDED: Input = -1;

/**
 * Plays one game. A pilot reads what a player could see, never a random stream, and writes only to
 * memory of its own, which its constructor claims.
 */
export abstract class Pilot {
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

  /** Plays a step, and returns its effective input. */
  play(game: SoloGame): Input {
    const effective = game.play(this.decide());
    this.knownHash = currentHash();
    this.choice = UNDECIDED;
    return effective;
  }

  /** Each step is decided once, so asking for the plan never changes how the game goes. */
  writePlan(limit: i32): i32 {
    this.planLength = 0;
    this.planLimit = limit;
    // A plan shows the path, and not the pace.
    if (this.foresee(this.decide() & ~Input.Boost)) this.foreseeAfter(this.choice);
    return this.planLength;
  }

  /** Adds an input to the plan being written. False if the plan was already full. */
  protected foresee(input: Input): bool {
    if (this.planLength >= this.planLimit) return false;
    store<u8>(INPUTS + this.planLength++, input);
    return true;
  }

  private decide(): Input {
    if (this.knownHash != currentHash()) {
      this.knownHash = currentHash();
      this.choice = UNDECIDED;
      this.reset();
    }
    if (this.choice == UNDECIDED) this.choice = this.choose();
    return this.choice;
  }
}
