// The viewer on the longest replay that there can be, and on the one with the dearest steps:
// does the page keep drawing while it seeks from the start to the end?

import { HEADINGS } from "../../../web/engine/inputs.ts";
import { openGame, type Replay, REPLAY_LIMITS } from "../../../web/engine/mod.ts";
import { packReplay } from "../../../web/play/replays/link.ts";
import { type Figure, rounded } from "../report.ts";
import { percentile } from "../timing.ts";
import { framesPerSecond, record } from "./recording.ts";
import { type Session, startSession } from "./session.ts";

const IDLE_MS = 1000;
const ARENA_SEEDS = 4;

async function longestReplay(): Promise<Replay> {
  const game = await openGame("sandbox", { walls: false, ms: 1 }, { seed: 1 });
  game.run("none", REPLAY_LIMITS.steps);
  return game.replay();
}

/** The longest of a few rounds spent going round a small square. */
async function crowdedReplay(): Promise<Replay> {
  const game = await openGame("arena", { size: 2048, rivals: 4095 });
  const replays: Replay[] = [];
  for (let seed = 1; seed <= ARENA_SEEDS; seed++) {
    game.restart(seed);
    for (let side = 0; game.status === "running"; side++) game.run(HEADINGS[side % 4], 3);
    replays.push(game.replay());
  }
  return replays.sort((a, b) => b.steps - a.steps)[0];
}

async function* measure(session: Session, replay: Replay): AsyncIterable<Figure> {
  const name = `${replay.mode}, ${replay.steps.toLocaleString("en")} steps`;
  await using tab = await session.newTab({ reducedMotion: "reduce" });
  const { page } = tab;
  const timeOf = async (phase: string): Promise<number> => {
    const reached = await page.waitForFunction(
      (phase) => globalThis.coil?.state()?.phase === phase && performance.now(),
      phase,
    );
    return await reached.jsonValue() as number;
  };
  await page.goto(`${session.url}#/replay/${packReplay(replay)}`);
  yield { name: `${name}: checked and shown after`, value: await timeOf("paused"), unit: "ms" };

  const read = await record(page);
  await page.waitForTimeout(IDLE_MS);
  await page.keyboard.press("End");
  const endMs = await timeOf("over");
  const recording = await read();
  const startMs = recording.presses[0].atMs;
  const frames = recording.framesMs.filter((timeMs) => timeMs >= startMs);
  const gapsMs = frames.map((timeMs, place) => timeMs - (frames[place - 1] ?? startMs));
  const rate = framesPerSecond(recording, startMs, endMs);
  yield { name: `${name}: seek to the end`, value: endMs - startMs, unit: "ms" };
  yield {
    name: `${name}: frame rate while seeking`,
    value: 100 * rate / framesPerSecond(recording, recording.framesMs[0], startMs),
    unit: "% of that while paused",
    atLeast: 50,
    detail: `${rounded(rate)} a second; longest gap ${rounded(percentile(gapsMs, 100))} ms`,
  };
}

export default async function* (): AsyncIterable<Figure> {
  const replays = [await longestReplay(), await crowdedReplay()];
  await using session = await startSession();
  for (const replay of replays) yield* measure(session, replay);
}
