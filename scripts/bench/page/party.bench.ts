// Party's frame rate with the CPU slowed: at one device, and the painter alone with a room's crowd.

import type { Page } from "playwright-core";
import { openGame } from "../../../web/engine/open.ts";
import { replayLink } from "../../../web/ui/links.ts";
import { packReplay } from "../../../web/ui/packed_replay.ts";
import type { Figure } from "../report.ts";
import { median } from "../timing.ts";
import { hardest, linkTo, RUNS } from "./games.ts";
import { emptyPageRate, steadyRate } from "./recording.ts";
import { openUntilReady, slowDown, startSession } from "./session.ts";

const SLOWDOWN = 6;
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

const TRIALS = {
  "4 people and 12 rivals at one device": playOnOneDevice,
  "a replay of 30 people and 255 rivals": watchCrowd,
};

export default async function* (): AsyncIterable<Figure> {
  await using session = await startSession();
  const emptyRate = await emptyPageRate(session, SLOWDOWN);
  for (const [name, begin] of Object.entries(TRIALS)) {
    await using tab = await session.newTab();
    await begin(tab.page, session.url);
    await slowDown(tab, SLOWDOWN);
    const shares: number[] = [];
    while (shares.length < RUNS) {
      shares.push(100 * await steadyRate(tab.page, SPELL_MS) / emptyRate);
    }
    const phase = await tab.page.evaluate(() => coil.state()?.phase);
    if (phase !== "playing") {
      throw new Error(`${name}: the round is ${phase}, so the frames were idle`);
    }
    yield {
      name,
      value: median(shares),
      unit: "% of an empty page's frames",
      atLeast: 90,
      detail: shares.map(Math.round).join(" "),
    };
  }
}
