// The start of a round, played by real key presses. The page's game is then compared with the same
// presses, at the same times, in a match that has no frames to wait for.

import { setTimeout as sleep } from "node:timers/promises";
import { isDeepStrictEqual } from "node:util";
import type { Page } from "playwright-core";
import { type Heading, HEADINGS } from "../../../web/engine/binding/inputs.ts";
import { type Setup, setupKey } from "../../../web/engine/setup.ts";
import { Match } from "../../../web/ui/game/match.ts";
import { isTurned, keyOf } from "./games.ts";
import type { KeyPress, Recording } from "./recording.ts";

const MOST_SEEDS = 200;
/** Real presses come late by up to this much, and a seed must allow for it. */
const LATENESSES_MS = [0, 20, 45, 70];

export interface EarlyRound {
  readonly setup: Setup;
  readonly seed: number;
  /** From 0, with Enter first and Escape last. */
  readonly presses: readonly KeyPress[];
}

async function playIdeally({ setup, seed, presses }: EarlyRound): Promise<Match> {
  const match = await Match.open({ ...setup, seed });
  await match.restart();
  match.showTurned(isTurned(setup.mode), 0);
  let nowMs = presses[0].atMs;
  for (const { code, atMs } of presses) {
    for (; nowMs < atMs; nowMs++) match.advanceTo(nowMs);
    if (code === "Space") match.hold(code, atMs);
    else if (code.startsWith("Arrow")) {
      match.steer(match.fromScreen(code.slice(5).toLowerCase() as Heading), atMs);
    } else match.togglePause(atMs);
  }
  return match;
}

/** A level has no room for a square, so its track is followed, with right turns at these times. */
const CORNERS_MS: Record<string, number[]> = { "4-8": [3520, 4740], "5-8": [] };

function cornersOfSquare(intervalMs: number, playMs: number): number[] {
  const sideMs = Math.max(250, 4.5 * intervalMs);
  return Array.from({ length: Math.ceil(playMs / sideMs) }, (_, side) => (side + 1.5) * sideMs);
}

/** Steers a snake round a square or along its level, or holds the lander's engine on. */
function pressesFor({ options }: Setup, { controls, game }: Match, playMs: number): KeyPress[] {
  const presses = [{ code: "Enter", atMs: 0 }];
  if (!controls.steers) presses.push({ code: "Space", atMs: 0 });
  const cornersMs = game.mode === "trial"
    ? CORNERS_MS[String(options.level)]
    : cornersOfSquare(game.intervalMs, playMs);
  let way = controls.steers ? HEADINGS.indexOf(controls.finalHeading) : 0;
  for (const atMs of cornersMs.filter((atMs) => controls.steers && atMs < playMs)) {
    presses.push({ code: keyOf(game.mode, HEADINGS[++way % 4]), atMs });
  }
  return [...presses, { code: "Escape", atMs: playMs }];
}

async function lasts(round: EarlyRound, lateMs: number): Promise<boolean> {
  const presses = round.presses.map(({ code, atMs }) => ({ code, atMs: atMs && atMs + lateMs }));
  const match = await playIdeally({ ...round, presses });
  const { status } = match.game;
  match.close();
  return status === "running";
}

/** The first seed on which those presses last for `playMs`. */
export async function planEarlyRound(setup: Setup, playMs: number): Promise<EarlyRound> {
  for (let seed = 1; seed <= MOST_SEEDS; seed++) {
    const match = await playIdeally({ setup, seed, presses: [{ code: "Escape", atMs: 0 }] });
    const round = { setup, seed, presses: pressesFor(setup, match, playMs) };
    match.close();
    let isSafe = true;
    for (const lateMs of LATENESSES_MS) isSafe &&= await lasts(round, lateMs);
    if (isSafe) return round;
  }
  throw new Error(`${setupKey(setup)}: the snake lasts on none of ${MOST_SEEDS} seeds`);
}

export async function pressKeys(page: Page, { presses }: EarlyRound): Promise<void> {
  const startMs = performance.now();
  const sent: Promise<void>[] = [];
  for (const { code, atMs } of presses) {
    await sleep(Math.max(0, startMs + atMs - performance.now()));
    // Not awaited one by one: a finger does not wait for the page.
    sent.push(page.keyboard.down(code));
    if (code !== "Space") sent.push(page.keyboard.up(code));
  }
  await Promise.all([...sent, page.keyboard.up("Space")]);
}

/** Whether the page ran every step, and each key on its own. Undefined if the presses did not last. */
export async function wasExact(
  page: Page,
  round: EarlyRound,
  { presses }: Recording,
): Promise<boolean | undefined> {
  const { phase: _phase, ...state } = (await page.evaluate(() => coil.state()))!;
  const ideal = await playIdeally({ ...round, presses });
  const expected = ideal.game.state();
  ideal.close();
  return expected.status === "running" ? isDeepStrictEqual(state, expected) : undefined;
}
