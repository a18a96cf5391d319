// A bot and the autopilot on the same hundred seeds.

import type { Game } from "../../engine/game.ts";
import { openUnstarted } from "../../engine/open.ts";
import { isChanceless, type Setup } from "../../engine/setup.ts";
import { Batches, inSlices, type Work } from "../../engine/slices.ts";
import { Bot, BotError } from "./bot.ts";
import type { Fault } from "./sandbox/protocol.ts";
import { stepWithBot } from "./seating.ts";

/** The seeds are 1 to this, so that two surveys can be compared. */
export const SEEDS = 100;
/** A game is scored as it stands after this many steps: a bot may circle for ever. */
export const MOST_STEPS = 10_000;
const MOST_BOTS_AT_ONCE = 3;

export interface Outcome {
  readonly seed: number;
  readonly score: number;
  readonly steps: number;
  /** It was still going after `MOST_STEPS`. */
  readonly cutShort: boolean;
  readonly pilotScore: number;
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

type BotOutcome = Omit<Outcome, "pilotScore">;

async function playSeed(game: Game, bot: Bot, code: string, seed: number): Promise<BotOutcome> {
  await inSlices(game.restarting(seed));
  await bot.start(code, seed);
  while (goesOn(game)) stepWithBot(game, await bot.move(game.mode, game.state()));
  return { seed, score: game.score, steps: game.steps, cutShort: game.status === "running" };
}

/** Tells each outcome as it comes, until all are told, `signal` aborts, or the bot fails. */
export async function survey(
  setup: Setup,
  code: string,
  onOutcome: (outcome: Outcome) => void,
  signal: AbortSignal,
): Promise<Failure | undefined> {
  const ended = new AbortController();
  signal.addEventListener("abort", () => ended.abort());
  let seedsTaken = 0;
  let failure: Failure | undefined;
  let lastPilotScore: Promise<number> | undefined;

  /** Without chance the pilot plays every seed alike, and its search of a level can take seconds. */
  function pilotScoreOn(game: Game, seed: number): Promise<number> {
    if (lastPilotScore && isChanceless(setup)) return lastPilotScore;
    return lastPilotScore = inSlices(pilotPlaying(game, seed));
  }

  async function playSome(): Promise<void> {
    const [game, bot] = [await openUnstarted(setup, { pilot: true }), new Bot()];
    const close = (): void => (bot.stop(), game.close());
    ended.signal.addEventListener("abort", close);
    try {
      while (seedsTaken < SEEDS && !ended.signal.aborted) {
        const played = await playSeed(game, bot, code, ++seedsTaken);
        onOutcome({ ...played, pilotScore: await pilotScoreOn(game, played.seed) });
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
