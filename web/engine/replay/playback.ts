import { checkValue } from "../binding/checks.ts";
import { CoilError, quote } from "../binding/errors.ts";
import { catalog } from "../catalog.ts";
import { Game } from "../game.ts";
import { checkSetup, setupKey } from "../setup.ts";
import type { Work } from "../slices.ts";
import type { Snapshot } from "../snapshot.ts";
import { inputTexts, type Replay } from "./format.ts";
import { checkReplay } from "./read.ts";
import { type EarlyStep, nextEarlyStep, RunReader } from "./runs.ts";

/** @internal A playback at one step. */
export interface Checkpoint {
  readonly snapshot: Snapshot;
  readonly readers: readonly Pick<RunReader, "input" | "count" | "position">[];
  readonly early: EarlyStep | undefined;
}

function describeGame({ mode, options, revision, seed }: Game | Replay, step: number): string {
  const setup = setupKey(checkSetup(mode, options));
  return `${setup}, revision ${revision}, on seed ${seed} at step ${step}`;
}

/** Feeds a replay's inputs to a game that stands at its start, any number of steps at a time. */
export class Playback {
  #readers: RunReader[] = [];
  #early: EarlyStep | undefined;
  /** Where it left the game. */
  #steps: number | undefined;

  constructor(readonly game: Game, readonly replay: Replay) {
    if (!(game instanceof Game)) {
      throw new CoilError("setup", `playback: game is ${quote(game)}; it must come from openGame`);
    }
    checkReplay(replay, { steps: Infinity, bytes: Infinity });
    this.#readFromStart();
  }

  get finished(): boolean {
    return this.game.steps >= this.replay.steps || this.game.status !== "running";
  }

  /** How long after the last step the next one came when the game was played. */
  get nextDelayMs(): number {
    const early = this.#early;
    return early?.step === this.game.steps + 1 ? early.afterMs : this.game.intervalMs;
  }

  /** Plays up to `count` more steps. */
  advance(count: number = Infinity): void {
    if (count !== Infinity) checkValue("playback", "count", count, { min: 0, max: 2 ** 53 });
    const { game, replay } = this;
    if (game.steps !== this.#steps) this.#checkGame();
    const target = Math.min(game.steps + count, replay.steps);
    while (game.steps < target && game.status === "running") {
      game.feed(Math.min(target, this.#early?.step ?? target) - game.steps, this.#fill);
      if (game.steps === this.#early?.step) {
        game.markEarly(this.#early.afterMs);
        this.#early = nextEarlyStep(replay.early, this.#early);
      }
    }
    this.#steps = game.steps;
  }

  /** @internal Takes the game and the replay back to their start. */
  restarting(): Work {
    this.#readFromStart();
    return this.game.restarting(this.replay.seed);
  }

  /** @internal */
  save(): Checkpoint {
    this.advance(0);
    const readers = this.#readers.map(({ input, count, position }) => ({ input, count, position }));
    return { snapshot: this.game.save(), readers, early: this.#early };
  }

  /** @internal */
  restore({ snapshot, readers, early }: Checkpoint): void {
    this.game.restore(snapshot);
    this.#readers.forEach((reader, seat) => Object.assign(reader, readers[seat]));
    this.#early = early;
    this.#steps = snapshot.steps;
  }

  readonly #fill = (codes: Uint8Array, steps: number): void => {
    const seats = this.#readers.length;
    this.#readers.forEach((reader, seat) => reader.fill(codes, seat, steps * seats, seats));
  };

  #readFromStart(): void {
    const { replay } = this;
    const { inputs } = catalog[replay.mode];
    this.#readers = inputTexts(replay).map((text) => new RunReader(text, inputs));
    this.#early = nextEarlyStep(replay.early);
    this.#steps = undefined;
  }

  /** Any other game, or this one at another step, would take the inputs too and quietly play something else. */
  #checkGame(): void {
    const found = describeGame(this.game, this.game.steps);
    const wanted = describeGame(this.replay, this.#steps ?? 0);
    if (found !== wanted) {
      throw new CoilError("setup", `playback: the game is ${found}; it must be ${wanted}`);
    }
    if (this.replay.player === "pilot") this.game.markPiloted();
  }
}

/** Throws if a replay's claims differ from what playing it gave. */
export function checkClaims(
  replay: Replay,
  played: Pick<Replay, "steps" | "score" | "hash">,
): void {
  for (const claim of ["steps", "score", "hash"] as const) {
    if (replay[claim] === played[claim]) continue;
    throw new CoilError(
      "replay-false",
      `replay: it claims ${claim} ${replay[claim]}, but playing it gives ${played[claim]}`,
    );
  }
}
