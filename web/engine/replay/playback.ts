import { catalog } from "../catalog.ts";
import { CoilError } from "../errors.ts";
import type { Game } from "../game.ts";
import { checkSetup, setupKey } from "../setup.ts";
import type { Replay } from "./format.ts";
import { earlySteps, RunReader } from "./runs.ts";

function describeGame({ mode, options, revision, seed }: Game | Replay, step: number): string {
  const setup = setupKey(checkSetup(mode, options));
  return `${setup}, revision ${revision}, on seed ${seed} at step ${step}`;
}

/** Feeds a replay's inputs to a game that stands at its start, any number of steps at a time. */
export class Playback {
  readonly #runs: RunReader;
  readonly #early: Iterator<[step: number, afterMs: number], undefined>;
  #nextEarly: [step: number, afterMs: number] | undefined;
  #begun = false;

  constructor(readonly game: Game, readonly replay: Replay) {
    this.#runs = new RunReader(replay.inputs, catalog[replay.mode].inputs);
    this.#early = earlySteps(replay.early);
    this.#nextEarly = this.#early.next().value;
  }

  get finished(): boolean {
    return this.game.steps >= this.replay.steps || this.game.status !== "running";
  }

  /** How long after the last step the next one came when the game was played. */
  get nextDelayMs(): number {
    const [step, afterMs] = this.#nextEarly ?? [];
    return step === this.game.steps + 1 ? afterMs! : this.game.intervalMs;
  }

  /** Plays up to `count` more steps. */
  advance(count: number = Infinity): void {
    if (!this.#begun) this.#begin();
    const { game } = this;
    const runs = this.#runs;
    const target = game.steps + count;
    while (game.steps < target && !this.finished && (runs.count > 0 || runs.next())) {
      const stop = Math.min(target, this.#nextEarly?.[0] ?? target);
      runs.count -= game.run(runs.input, Math.min(runs.count, stop - game.steps));
      if (game.steps === this.#nextEarly?.[0]) {
        game.markEarly(this.#nextEarly[1]);
        this.#nextEarly = this.#early.next().value;
      }
    }
  }

  /** Any other game would take the inputs too, and quietly play something else. */
  #begin(): void {
    const found = describeGame(this.game, this.game.steps);
    const wanted = describeGame(this.replay, 0);
    if (found !== wanted) {
      throw new CoilError("setup", `playback: the game is ${found}; it must be ${wanted}`);
    }
    if (this.replay.player === "pilot") this.game.markPiloted();
    this.#begun = true;
  }
}
