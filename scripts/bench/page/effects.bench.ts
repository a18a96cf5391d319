// What effects cost at their worst, in a browser whose CPU is slowed six times.

import { setTimeout as sleep } from "node:timers/promises";
import { bundle } from "../../build/bundle.ts";
import { type Figure, rounded } from "../report.ts";
import { steadyRate } from "./recording.ts";
import { openUntilReady, slowDown, startSession } from "./session.ts";

const SPELL_MS = 4000;
const SETTLE_MS = 1000;

export default async function* (): AsyncIterable<Figure> {
  const entryPoints = ["scripts/bench/page/effects_storm.ts"];
  const { outputFiles } = await bundle({ entryPoints, format: "iife", write: false });
  await using session = await startSession();
  await using tab = await session.newTab();
  const { page } = tab;
  await openUntilReady(page, `${session.url}#/play/classic?seed=1`);
  await page.waitForSelector(".sound-note", { state: "attached" });
  await slowDown(tab, 6);

  async function frameRate(): Promise<number> {
    await sleep(SETTLE_MS);
    return steadyRate(page, SPELL_MS);
  }

  const plainRate = await frameRate();
  await page.evaluate(outputFiles![0].text);
  const rate = await frameRate();
  yield {
    name: "classic: frame rate with every effect at once",
    value: 100 * rate / plainRate,
    unit: "% of that with none",
    atLeast: 95,
    detail: `${rounded(rate)} against ${rounded(plainRate)} a second`,
  };
}
