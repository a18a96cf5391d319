// The end of a long round. No finger could last that long on cue, so the page is sent the keys of the
// autopilot's game by script, each stamped with its time: the first part at once, the rest in real time.

import { isDeepStrictEqual } from "node:util";
import type { Page } from "playwright-core";
import type { Heading } from "../../../web/engine/binding/inputs.ts";
import { catalog } from "../../../web/engine/catalog.ts";
import { openGame } from "../../../web/engine/open.ts";
import { eachInput } from "../../../web/engine/replay/runs.ts";
import type { Setup } from "../../../web/engine/setup.ts";
import { keyOf } from "./games.ts";

/** By then the snake on a board of a million cells is far longer than a screen. */
const MOST_STEPS = 100_000;
/** The round is left this long before its end. */
const MARGIN_MS = 500;
const SEED = 1;

type Key = [atMs: number, type: "keydown" | "keyup", code: string];

export interface LateRound {
  readonly seed: number;
  readonly keys: Key[];
  /** The part that is played in real time. */
  readonly fromMs: number;
  readonly toMs: number;
  /** At its end. */
  readonly state: unknown;
}

export async function planLateRound(setup: Setup, playMs: number): Promise<LateRound> {
  const { inputs, policy } = catalog[setup.mode];
  const game = await openGame(setup.mode, setup.options, { seed: SEED, pilot: true });
  game.autopilot(MOST_STEPS);
  const text = game.replay().inputs as string;
  game.restart(SEED);

  const keys: Key[] = [];
  const stepsAtMs = [0];
  const heldAtSteps = [false];
  let holding = false;
  for (const input of eachInput(text, inputs)) {
    const [turn, boost] = input.split("+");
    const turns = turn !== "none" && turn !== "thrust";
    // In Classic a turn is a step, so it comes as late as it can.
    const isInstant = turns && policy === "instant";
    const atMs = stepsAtMs.at(-1)! + game.intervalMs * (isInstant ? 0.9 : 0.25);
    if (holding !== (holding = !!boost || turn === "thrust")) {
      keys.push([atMs, holding ? "keydown" : "keyup", "Space"]);
    }
    if (turns) {
      const code = keyOf(setup.mode, turn as Heading);
      keys.push([atMs, "keydown", code], [atMs, "keyup", code]);
    }
    stepsAtMs.push(isInstant ? atMs : stepsAtMs.at(-1)! + game.intervalMs);
    heldAtSteps.push(holding);
    game.step(input);
  }

  // Both ends lie just after a step, and so before the next step's keys.
  const stepBefore = (ms: number): number => Math.max(0, stepsAtMs.findLastIndex((at) => at <= ms));
  const last = stepBefore(stepsAtMs.at(-1)! - MARGIN_MS);
  // A pause lets go of Space, and pressing it again would count as a tap that the pilot did not make.
  const first = heldAtSteps.lastIndexOf(false, stepBefore(stepsAtMs[last] - playMs));
  game.restart(SEED);
  for (const input of eachInput(text, inputs)) if (game.steps < last) game.step(input);
  const state = game.state();
  game.close();
  return { seed: SEED, keys, fromMs: stepsAtMs[first] + 0.1, toMs: stepsAtMs[last] + 0.1, state };
}

/** Runs in the page, before its own scripts, so that in each frame the keys due come before the game. */
function installPlayer(): void {
  const COUNTDOWN_MS = 900;
  const LONGEST_GAP_MS = 200;
  let onFrame: ((nowMs: number) => void) | undefined;
  requestAnimationFrame(function loop(nowMs) {
    requestAnimationFrame(loop);
    onFrame?.(nowMs);
  });
  function send(timeStamp: number, type: string, code: string): void {
    const event = new KeyboardEvent(type, { code, key: code, bubbles: true });
    document.body.dispatchEvent(Object.defineProperty(event, "timeStamp", { value: timeStamp }));
  }
  const keysBetween = (keys: Key[], fromMs: number, toMs: number): Key[] =>
    keys.filter(([atMs]) => atMs >= fromMs && atMs < toMs);

  globalThis.latePlayer = {
    skip({ keys, fromMs }) {
      send(0, "keydown", "Enter");
      let nowMs = 0;
      const end: Key = [fromMs, "keydown", "Escape"];
      for (const [atMs, type, code] of [...keysBetween(keys, 0, fromMs), end]) {
        // A key that does nothing moves the clock on, which would take a longer gap for a stall.
        while (atMs - nowMs > LONGEST_GAP_MS) {
          send(nowMs += LONGEST_GAP_MS, "keydown", "KeyQ");
          send(nowMs, "keyup", "KeyQ");
        }
        send(nowMs = atMs, type, code);
      }
    },
    play: ({ keys, fromMs, toMs }) =>
      new Promise((resolve) => {
        const startMs = performance.now() + COUNTDOWN_MS;
        send(startMs - COUNTDOWN_MS, "keydown", "Enter");
        const due: Key[] = [...keysBetween(keys, fromMs, toMs), [toMs, "keydown", "Escape"]];
        onFrame = (nowMs) => {
          while (due.length > 0 && startMs + due[0][0] - fromMs <= nowMs) {
            const [atMs, type, code] = due.shift()!;
            send(startMs + atMs - fromMs, type, code);
          }
          if (due.length === 0) resolve(startMs);
        };
      }),
  };
}

declare global {
  var latePlayer: { skip(round: LateRound): void; play(round: LateRound): Promise<number> };
}

/** Call it before the page loads. */
export async function prepareLateRound(page: Page): Promise<void> {
  await page.addInitScript(installPlayer);
}

/** Leaves a game that is ready paused where its late part begins. */
export function skipToLatePart(page: Page, round: LateRound): Promise<void> {
  return page.evaluate((json) => latePlayer.skip(JSON.parse(json)), JSON.stringify(round));
}

/** Returns the page's time when play began, and whether every step and key came out as planned. */
export async function playLatePart(
  page: Page,
  round: LateRound,
): Promise<{ startMs: number; isExact: boolean }> {
  const keys = round.keys.filter(([atMs]) => atMs >= round.fromMs);
  const startMs = await page.evaluate(
    (json) => latePlayer.play(JSON.parse(json)),
    JSON.stringify({ ...round, keys, state: null }),
  );
  const { phase: _phase, ...state } = JSON.parse(
    await page.evaluate(() => JSON.stringify(coil.state())),
  );
  return { startMs, isExact: isDeepStrictEqual(state, round.state) };
}
