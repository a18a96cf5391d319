// Real key presses in a browser whose CPU is slowed six times. The page's game is compared with the
// same presses, at the same times, in a match that has no frames to wait for.

import { setTimeout as sleep } from "node:timers/promises";
import { isDeepStrictEqual } from "node:util";
import { type Heading, HEADINGS } from "../../../web/engine/binding/inputs.ts";
import type { Options } from "../../../web/engine/binding/options.ts";
import { type Mode, MODES } from "../../../web/engine/catalog.ts";
import { checkSetup, type Setup, setupKey } from "../../../web/engine/setup.ts";
import { Match } from "../../../web/ui/game/match.ts";
import { type Figure, rounded } from "../report.ts";
import { framesPerSecond, type KeyPress, record, steadyRate } from "./recording.ts";
import { openUntilReady, type Session, slowSixTimes, startSession, type Tab } from "./session.ts";

const PLAY_MS = 4000;
/** For the parts of the screen that load after the game is ready. */
const SETTLE_MS = 2000;
const WARM_UP_MS = 2000;
const MAX_SEEDS = 12;

/** The options that each game is measured on: the most demanding of its menu. */
const HARDEST: Record<Mode, Options> = {
  classic: { level: 9 },
  orbs: {},
  rainbow: {},
  rush: { size: "large" },
  lander: {},
  sandbox: { width: 1024, height: 1024, foods: 65_536, ms: 70 },
  turbo: { level: 10 },
  expanse: { size: 4096 },
  arena: { size: 2048, rivals: 4095 },
};

const keyOf = (heading: string): string => `Arrow${heading[0].toUpperCase()}${heading.slice(1)}`;

/** Steers a snake round a square, or holds the lander's engine on, and then pauses. */
async function play({ page }: Tab, match: Match): Promise<void> {
  const sideMs = Math.max(250, 4.5 * match.game.intervalMs);
  const startMs = performance.now();
  // Not awaited one by one: a finger does not wait for the page.
  const sent = [page.keyboard.down("Enter")];
  if (!match.controls.steers) sent.push(page.keyboard.down("Space"));
  let way = HEADINGS.indexOf(match.controls.finalHeading);
  for (let atMs = 1.5 * sideMs; match.controls.steers && atMs < PLAY_MS; atMs += sideMs) {
    await sleep(startMs + atMs - performance.now());
    sent.push(page.keyboard.press(keyOf(HEADINGS[++way % 4])));
  }
  await sleep(startMs + PLAY_MS - performance.now());
  await Promise.all([...sent, page.keyboard.down("Escape")]);
}

/** A first round pays once for starting sound and compiling code, which a short window would overrate. */
async function warmUp({ page }: Tab): Promise<void> {
  await page.keyboard.press("Enter");
  await sleep(WARM_UP_MS);
  await page.keyboard.press("KeyR");
  await sleep(WARM_UP_MS / 2);
}

function playIdeally(match: Match, presses: KeyPress[]): void {
  let nowMs = presses[0].atMs;
  for (const { code, atMs } of presses) {
    for (; nowMs < atMs; nowMs++) match.advanceTo(nowMs);
    if (code === "Space") match.hold(code, atMs);
    else if (code.startsWith("Arrow")) match.steer(code.slice(5).toLowerCase() as Heading, atMs);
    else match.togglePause(atMs);
  }
}

async function emptyPageRate(session: Session): Promise<number> {
  await using tab = await session.newTab();
  await slowSixTimes(tab);
  return await steadyRate(tab.page, PLAY_MS);
}

/** Undefined if the snake did not last, as its steps could then not show the clock's rate. */
async function measure(
  session: Session,
  setup: Setup,
  seed: number,
  emptyRate: number,
): Promise<Figure[] | undefined> {
  const name = setupKey(setup);
  const ideal = await Match.open({ ...setup, seed });
  await ideal.restart();
  await using tab = await session.newTab();
  await openUntilReady(
    tab.page,
    `${session.url}#/play/${name}${name.includes("?") ? "&" : "?"}seed=${seed}`,
  );
  await slowSixTimes(tab);
  await sleep(SETTLE_MS);
  await warmUp(tab);
  const read = await record(tab.page);
  await play(tab, ideal);
  const recording = await read();
  const { phase: _phase, ...state } = (await tab.page.evaluate(() => coil.state()))!;

  const { presses } = recording;
  playIdeally(ideal, presses);
  const expected = ideal.game.state();
  ideal.close();
  if (expected.status !== "running") return;
  const rate = framesPerSecond(recording, presses[0].atMs, presses.at(-1)!.atMs);
  return [
    {
      name: `${name}: steps run`,
      value: 100 * state.step / expected.step,
      unit: "% of those due",
      atLeast: 99,
      atMost: 101,
    },
    {
      name: `${name}: frame rate`,
      value: 100 * rate / emptyRate,
      unit: "% of an empty page's",
      atLeast: 95,
      detail: `${rounded(rate)} a second`,
    },
    {
      name: `${name}: games spoilt by a lost or late key`,
      value: Number(!isDeepStrictEqual(state, expected)),
      unit: "of 1",
      atMost: 0,
      detail: `${presses.length} presses`,
    },
  ];
}

export default async function* (): AsyncIterable<Figure> {
  await using session = await startSession();
  const emptyRate = await emptyPageRate(session);
  const only = Deno.env.get("COIL_BENCH_GAMES")?.split(",");
  for (const mode of MODES.filter((each) => only?.includes(each) ?? true)) {
    const setup = checkSetup(mode, HARDEST[mode]);
    let figures: Figure[] | undefined;
    for (let seed = 1; !figures && seed <= MAX_SEEDS; seed++) {
      figures = await measure(session, setup, seed, emptyRate);
    }
    if (!figures) {
      throw new Error(`${setupKey(setup)}: the snake lasted on none of ${MAX_SEEDS} seeds`);
    }
    yield* figures;
  }
}
