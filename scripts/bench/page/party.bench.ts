// Party's frame rate with the CPU slowed: at one device, and the painter alone with a room's crowd.

import type { Page } from "playwright-core";
import { openGame } from "../../../web/engine/open.ts";
import { replayLink } from "../../../web/ui/links.ts";
import { packReplay } from "../../../web/ui/packed_replay.ts";
import type { Figure } from "../report.ts";
import { median } from "../timing.ts";
import { chosenSlowings, hardest, linkTo, RUNS, type Slowing } from "./games.ts";
import { emptyPageRate, steadyRate } from "./recording.ts";
import { fixResolution, openUntilReady, type Session, slowDown, startSession } from "./session.ts";

const SPELL_MS = 2000;

/** Nobody steers, so the snakes die and return all the time. */
async function playOnOneDevice(page: Page, url: string): Promise<void> {
  await openUntilReady(page, url + linkTo(hardest("party"), 1));
  await page.keyboard.press("Enter");
  await page.waitForFunction(() => coil.state()?.phase === "playing");
}

/** The second half of a round that the pilot played in every seat, when the snakes are long. */
async function watchCrowd(page: Page, url: string): Promise<void> {
  const options = { players: 30, rivals: 255, size: 256 };
  const game = await openGame("party", options, { seed: 1, pilot: true });
  game.autopilot(Infinity);
  const address = packReplay(game.replay())!;
  const middle = Math.floor(game.steps / 2);
  game.close();
  await page.goto(url + replayLink(address));
  await page.locator(".seek-bar input").fill(String(middle));
  await page.waitForFunction((middle) => (coil.state()?.step ?? 0) > middle, middle);
}

const ROUNDS = {
  "4 people and 12 rivals at one device": playOnOneDevice,
  "a replay of 30 people and 255 rivals": watchCrowd,
};

async function* measure(session: Session, slowing: Slowing): AsyncIterable<Figure> {
  const { slowdown, resolution, atLeast } = slowing;
  const emptyRate = await emptyPageRate(session, slowdown);
  for (const [name, begin] of Object.entries(ROUNDS)) {
    await using tab = await session.newTab();
    await fixResolution(tab, resolution);
    await begin(tab.page, session.url);
    await slowDown(tab, slowdown);
    const shares: number[] = [];
    while (shares.length < RUNS) {
      shares.push(100 * await steadyRate(tab.page, SPELL_MS) / emptyRate);
    }
    const phase = await tab.page.evaluate(() => coil.state()?.phase);
    // The frames of a round that has stopped are idle ones.
    yield {
      name: `${name} at ${slowdown}×`,
      value: phase === "playing" ? median(shares) : 0,
      unit: "% of an empty page's frames",
      atLeast,
      detail: `${shares.map(Math.round).join(" ")}; ${phase}`,
    };
  }
}

export default async function* (): AsyncIterable<Figure> {
  await using session = await startSession();
  for (const slowing of chosenSlowings()) yield* measure(session, slowing);
}
