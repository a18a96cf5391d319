// A bot and the autopilot on the same hundred seeds.

import type { Signal } from "@preact/signals";
import type { Game } from "../../engine/game.ts";
import { openUnstarted } from "../../engine/open.ts";
import { isChanceless, seatsOf, type Setup } from "../../engine/setup.ts";
import { Batches, inSlices, type Work } from "../../engine/slices.ts";
import { Bot, BotError } from "./bot.ts";
import type { Fault } from "./sandbox/protocol.ts";
import { stepWithBot } from "./seating.ts";

/** The seeds are 1 to this, so that two surveys can be compared. */
export const SEEDS = 100;
/** A game is scored as it stands after this many steps: a bot may circle for ever. */
export const MOST_STEPS = 10_000;
const MOST_BOTS_AT_ONCE = 3;
/** The autopilot can take seconds a game, on the thread that the bot's games need too. */
const PILOT_REST_PER_WORK = 3;

export interface Outcome {
  readonly seed: number;
  readonly score: number;
  readonly steps: number;
  /** It was still going after `MOST_STEPS`. */
  readonly cutShort: boolean;
}

export interface Failure {
  readonly seed: number;
  readonly steps: number;
  readonly fault: Fault;
}

function goesOn(game: Game): boolean {
  return game.status === "running" && game.steps < MOST_STEPS;
}

function* pilotPlaying(game: Game, seed: number): Work<number> {
  yield* game.restarting(seed);
  const batches = new Batches();
  while (goesOn(game)) {
    batches.play(MOST_STEPS - game.steps, (steps) => game.autopilot(steps));
    yield 0;
  }
  return game.score;
}

async function playSeed(game: Game, bot: Bot, code: string, seed: number): Promise<Outcome> {
  await inSlices(game.restarting(seed));
  await bot.start(code, seed);
  while (goesOn(game)) stepWithBot(game, await bot.move(game.mode, game.state()));
  return { seed, score: game.score, steps: game.steps, cutShort: game.status === "running" };
}

/** Tells each outcome as it comes, until all are told, `signal` aborts, or the bot fails. */
export async function surveyBot(
  setup: Setup,
  code: string,
  onOutcome: (outcome: Outcome) => void,
  signal: AbortSignal,
): Promise<Failure | undefined> {
  const ended = new AbortController();
  signal.addEventListener("abort", () => ended.abort());
  let seedsTaken = 0;
  let failure: Failure | undefined;

  async function playSome(): Promise<void> {
    const [game, bot] = [await openUnstarted(setup, { pilot: seatsOf(setup) > 1 }), new Bot()];
    const close = (): void => (bot.stop(), game.close());
    ended.signal.addEventListener("abort", close);
    try {
      while (seedsTaken < SEEDS && !ended.signal.aborted) {
        onOutcome(await playSeed(game, bot, code, ++seedsTaken));
      }
    } catch (error) {
      if (ended.signal.aborted) return;
      if (!(error instanceof BotError)) throw error;
      failure = { seed: game.seed, steps: game.steps, fault: error.fault };
      ended.abort();
    } finally {
      close();
    }
  }

  const length = Math.min(MOST_BOTS_AT_ONCE, navigator.hardwareConcurrency || 1);
  await Promise.all(Array.from({ length }, playSome)).finally(() => ended.abort());
  return failure;
}

/** Adds to `scores`, which are by seed, until it has all or `signal` aborts. The bot goes first. */
export async function surveyPilot(
  setup: Setup,
  scores: Signal<readonly number[]>,
  botHasEnded: Promise<unknown>,
  signal: AbortSignal,
): Promise<void> {
  const game = await openUnstarted(setup, { pilot: true });
  signal.addEventListener("abort", () => game.close());
  try {
    while (scores.peek().length < SEEDS && !signal.aborted) {
      const startMs = performance.now();
      const score = await inSlices(pilotPlaying(game, scores.peek().length + 1));
      scores.value = isChanceless(setup) ? Array(SEEDS).fill(score) : [...scores.peek(), score];
      const restMs = PILOT_REST_PER_WORK * (performance.now() - startMs);
      await Promise.race([botHasEnded, new Promise((resolve) => setTimeout(resolve, restMs))]);
    }
  } catch (error) {
    if (!signal.aborted) throw error;
  } finally {
    game.close();
  }
}
