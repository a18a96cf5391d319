// The frame rate of each game's hardest options with the CPU slowed, early and late in a round.

import { isSolo, type Setup, setupKey } from "../../../web/engine/setup.ts";
import type { Figure } from "../report.ts";
import { median } from "../timing.ts";
import { planEarlyRound, pressKeys, wasExact } from "./early_round.ts";
import { chosenSetups, chosenSlowings, linkTo, nameOf, RUNS, type Slowing } from "./games.ts";
import { planLateRound, playLatePart, prepareLateRound, skipToLatePart } from "./late_round.ts";
import { emptyPageRate, framesPerSecond, record } from "./recording.ts";
import {
  fixResolution,
  openUntilReady,
  type Session,
  slowDown,
  startSession,
  type Tab,
} from "./session.ts";

const SPELL_MS = 2000;

const MOST_TRIES = 3;

interface Spells {
  /** Of the rounds that ran exactly. */
  readonly rates: number[];
  /** Rounds in which a step was not run, or a key was lost or late. */
  readonly spoilt: number;
}

async function playEarly(tab: Tab, url: string, setup: Setup, slowdown: number): Promise<Spells> {
  const round = await planEarlyRound(setup, SPELL_MS);
  await openUntilReady(tab.page, url + linkTo(setup, round.seed));
  await slowDown(tab, slowdown);
  const rates: number[] = [];
  let spoilt = 0;
  for (let tries = 0; rates.length < RUNS; tries++) {
    if (tries === MOST_TRIES * RUNS) throw new Error(`${setupKey(setup)}: too few rounds last`);
    const read = await record(tab.page);
    await pressKeys(tab.page, round);
    const recording = await read();
    const isExact = await wasExact(tab.page, round, recording);
    const { presses } = recording;
    if (isExact) {
      rates.push(framesPerSecond(recording, presses[0].atMs, presses.at(-1)!.atMs));
    }
    if (isExact === false) spoilt++;
    await tab.page.getByRole("button", { name: "Restart" }).dispatchEvent("click");
    await tab.page.waitForFunction(() => coil.state()?.phase === "ready");
  }
  return { rates, spoilt };
}

async function playLate(tab: Tab, url: string, setup: Setup, slowdown: number): Promise<Spells> {
  const round = await planLateRound(setup, RUNS * SPELL_MS);
  await prepareLateRound(tab.page);
  await openUntilReady(tab.page, url + linkTo(setup, round.seed));
  await skipToLatePart(tab.page, round);
  await slowDown(tab, slowdown);
  const read = await record(tab.page);
  const { startMs, isExact } = await playLatePart(tab.page, round);
  const recording = await read();
  const spellMs = (round.toMs - round.fromMs) / RUNS;
  const rates = Array.from(
    { length: RUNS },
    (_, run) => framesPerSecond(recording, startMs + run * spellMs, startMs + (run + 1) * spellMs),
  );
  return isExact ? { rates, spoilt: 0 } : { rates: [], spoilt: 1 };
}

/** The canvas's pixels across. */
function resolutionOf({ page }: Tab): Promise<number> {
  return page.locator(".board canvas").evaluate((canvas: HTMLCanvasElement) => canvas.width);
}

/** The frames of a spoilt round may be those of a pause, so it is counted and played again. */
async function playUntilExact(
  session: Session,
  { resolution }: Slowing,
  play: (tab: Tab) => Promise<Spells>,
): Promise<Spells & { across: number }> {
  for (let tries = 1, spoilt = 0;; tries++) {
    await using tab = await session.newTab();
    await fixResolution(tab, resolution);
    const spells = await play(tab);
    spoilt += spells.spoilt;
    if (spells.rates.length > 0 || tries === MOST_TRIES) {
      return { rates: spells.rates, spoilt, across: await resolutionOf(tab) };
    }
  }
}

async function* measure(session: Session, slowing: Slowing): AsyncIterable<Figure> {
  const { slowdown, atLeast } = slowing;
  const emptyRate = await emptyPageRate(session, slowdown);
  let spoilt = 0;
  // Party has a screen and a benchmark of its own.
  for (const setup of chosenSetups().filter(isSolo)) {
    for (const [part, play] of Object.entries({ early: playEarly, late: playLate })) {
      const spells = await playUntilExact(
        session,
        slowing,
        (tab) => play(tab, session.url, setup, slowdown),
      );
      const shares = spells.rates.map((rate) => Math.round(100 * rate / emptyRate));
      spoilt += spells.spoilt;
      yield {
        name: `${nameOf(setup)} at ${slowdown}×, ${part}`,
        value: spells.rates.length > 0 ? 100 * median(spells.rates) / emptyRate : 0,
        unit: "% of an empty page's frames",
        atLeast,
        detail: `${shares.join(" ")}; ${spells.across} pixels across; ${spells.spoilt} spoilt`,
      };
    }
  }
  yield {
    name: `rounds at ${slowdown}× with a step or a key amiss`,
    value: spoilt,
    unit: "",
    atMost: 0,
  };
}

export default async function* (): AsyncIterable<Figure> {
  await using session = await startSession();
  for (const slowing of chosenSlowings()) yield* measure(session, slowing);
}
