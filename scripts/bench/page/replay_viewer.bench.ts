// The viewer on the longest replays that a menu's options allow, and on those with the dearest steps
// and the largest snapshots: how long does a step back take, anywhere in them?

import { Buffer } from "node:buffer";
import type { Page } from "playwright-core";
import {
  menuSetups,
  type Mode,
  openGame,
  type Replay,
  REPLAY_LIMITS,
} from "../../../web/engine/mod.ts";
import { type Figure, rounded } from "../report.ts";
import { median } from "../timing.ts";
import { type Session, startSession } from "./session.ts";

/** A jump is a tenth of the replay. */
const JUMPS = 9;

/** The pilot's game on the last, and so the largest, of a menu's options. */
async function pilotedReplay(mode: Mode, more = {}): Promise<Replay> {
  const options = { ...menuSetups(mode).at(-1)!.options, ...more };
  const game = await openGame(mode, options, { seed: 1, pilot: true });
  while (game.autopilot(game.replayRoom) > 0);
  return game.replay();
}

/** Straight on along a row with no food in it, for as long as a replay can be. */
async function longestReplay(): Promise<Replay> {
  const game = await openGame("sandbox", { walls: false }, { seed: 1 });
  game.run("none", REPLAY_LIMITS.steps);
  return game.replay();
}

/** Presses a key, and returns the time until the game stands still at another step. */
async function timeOfSeek(page: Page, key: string): Promise<number> {
  const timing = await page.evaluateHandle(() => ({
    tookMs: new Promise<number>((resolve) => {
      const bar = document.querySelector<HTMLInputElement>(".seek-bar input")!;
      const from = bar.valueAsNumber;
      addEventListener("keydown", function onKey({ key, timeStamp }) {
        if (key === "Shift") return;
        removeEventListener("keydown", onKey, true);
        const timer = setInterval(() => {
          if (bar.valueAsNumber === from || document.querySelector(".seek-cover")) return;
          clearInterval(timer);
          resolve(performance.now() - timeStamp);
        });
      }, true);
    }),
  }));
  await page.keyboard.press(key);
  return timing.evaluate(({ tookMs }) => tookMs);
}

async function* measure(session: Session, replay: Replay): AsyncIterable<Figure> {
  const name = `${replay.mode}, ${replay.steps.toLocaleString("en")} steps`;
  await using tab = await session.newTab({ reducedMotion: "reduce" });
  const { page } = tab;
  await page.goto(`${session.url}#/replay`);
  const file = {
    name: "game.json",
    mimeType: "application/json",
    buffer: Buffer.from(JSON.stringify(replay)),
  };
  await page.locator("input[type=file]").setInputFiles(file);
  const startMs = performance.now();
  await page.locator(".transport").waitFor();
  yield {
    name: `${name}: checked and shown after`,
    value: performance.now() - startMs,
    unit: "ms",
  };

  const timesMs: number[] = [];
  await timeOfSeek(page, "End");
  for (let jump = 0; jump <= JUMPS; jump++) {
    timesMs.push(await timeOfSeek(page, "ArrowLeft"));
    if (jump < JUMPS) await timeOfSeek(page, "Shift+ArrowLeft");
  }
  yield {
    name: `${name}: the slowest step back, of ${timesMs.length} places`,
    value: Math.max(...timesMs),
    unit: "ms",
    atMost: 100,
    detail: `median ${rounded(median(timesMs))} ms`,
  };
}

export default async function* (): AsyncIterable<Figure> {
  const replays = [
    await longestReplay(),
    await pilotedReplay("sandbox"),
    await pilotedReplay("expanse"),
    await pilotedReplay("arena"),
  ];
  await using session = await startSession();
  for (const replay of replays) yield* measure(session, replay);
}
