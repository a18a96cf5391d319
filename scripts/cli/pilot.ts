import { setImmediate } from "node:timers/promises";
import type { Game } from "../../web/engine/game.ts";
import { openGame } from "../../web/engine/open.ts";
import { REPLAY_LIMITS } from "../../web/engine/replay/format.ts";
import { MAX_SEED, randomSeed } from "../../web/engine/setup.ts";
import type { Command } from "./command.ts";
import { gamesHelp } from "./help.ts";
import { grouped, Progress } from "./progress.ts";
import { describeResult, type Result, summarise } from "./pilot_summary.ts";
import { playAndRecord } from "./recording.ts";
import { printTo } from "./streams.ts";

const STEPS = { min: 1, max: Number.MAX_SAFE_INTEGER, default: REPLAY_LIMITS.steps };
const GAMES = { min: 1, max: 1e6, default: 1 };
/** How long the pilot plays before it shows its progress and listens for signals. */
const SLICE_MS = 100;
/** Few enough that even the slowest steps do not overrun a slice by much. */
const BATCH_STEPS = 256;

/** Plays for a slice of time, and returns whether there is more to play. */
function playSlice(game: Game, stepLimit: number, mustFitReplay: boolean): boolean {
  const end = performance.now() + SLICE_MS;
  while (performance.now() < end) {
    const room = mustFitReplay ? game.replayRoom : Infinity;
    if (game.autopilot(Math.min(BATCH_STEPS, stepLimit - game.steps, room)) === 0) return false;
  }
  return true;
}

/**
 * How far a game has come, from 0 to 1, as far as anyone can tell. Only a board of a chosen size has
 * a known end, when the snake fills it and has a point for every cell but its first.
 */
function fractionDone({ options, score, steps }: Game, stepLimit: number): number {
  const { width, height } = options as { width?: number; height?: number };
  return Math.max(steps / stepLimit, width && height ? score / (width * height - 1) : 0);
}

interface Series {
  readonly games: number;
  readonly stepLimit: number;
  readonly isRecorded: boolean;
  readonly asJson: boolean;
}

/** Plays games on the seeds from the game's own upwards, and prints each result. */
async function playSeries(game: Game, series: Series, stop: AbortSignal): Promise<void> {
  const { games, stepLimit, isRecorded, asJson } = series;
  const progress = new Progress(games);
  const results: Result[] = [];
  const startMs = performance.now();
  for (let index = 0; index < games && !stop.aborted; index++) {
    if (index > 0) game.restart(game.seed + 1);
    do {
      const text = `score ${grouped(game.score)}, step ${grouped(game.steps)}`;
      progress.show(index, fractionDone(game, stepLimit), text);
      // Signals are heard only between tasks.
      await setImmediate();
    } while (!stop.aborted && playSlice(game, stepLimit, isRecorded && index === games - 1));
    progress.hide();

    const { seed, steps, score, status, cause } = game;
    const { timeMs } = status === "won" ? game.state(0) as { timeMs?: number } : {};
    const result = { seed, steps, score, status, cause, timeMs };
    results.push(result);
    await printTo(Deno.stdout, asJson ? JSON.stringify(result) : describeResult(result));
    if (status === "running" && !stop.aborted) {
      const reason = steps < stepLimit ? "its replay is full" : "--steps allows no more";
      await printTo(Deno.stderr, `coil: seed ${seed} stopped at step ${grouped(steps)}: ${reason}`);
    }
  }
  if (!asJson) await printTo(Deno.stdout, `\n${summarise(results, performance.now() - startMs)}`);
}

export const pilot: Command = {
  summary: "Let the autopilot play",
  operands: "MODE [option=value…]",
  flags: {
    seed: { value: "N", help: `Of the first game, 0 to ${MAX_SEED}; random if left out` },
    games: { value: "N", help: `How many to play, each on the next seed: 1 to ${GAMES.max} (1)` },
    steps: { value: "N", help: `Stop a game after this many steps (${STEPS.default})` },
    record: { value: "FILE", help: "Save the last game's replay; it stops when a replay is full" },
    json: { help: "Print a line of JSON a game, and no summary" },
  },
  notes: gamesHelp(),

  async run(call) {
    const { mode, options } = await call.setup();
    const games = call.value<number>("games", GAMES) ?? GAMES.default;
    const seeds = { min: 0, max: MAX_SEED - games + 1 };
    const seed = call.value<number>("seed", seeds) ?? randomSeed() % (seeds.max + 1);
    const stepLimit = call.value<number>("steps", STEPS) ?? STEPS.default;
    const series = { games, stepLimit, isRecorded: call.has("record"), asJson: call.has("json") };
    const game = await openGame(mode, options, { seed, pilot: true });
    await playAndRecord(game, call.text("record"), (stop) => playSeries(game, series, stop));
  },
};
