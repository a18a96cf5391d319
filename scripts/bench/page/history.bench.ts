// What a long history costs the screens that show scores, beside a short one.

import { Buffer } from "node:buffer";
import type { Page } from "playwright-core";
import { menuSetups } from "../../../web/engine/menu.ts";
import { backupLines } from "../../../web/scores/backup/format.ts";
import type { KeptGame } from "../../../web/scores/ranking.ts";
import { type Figure, rounded } from "../report.ts";
import { sideBySide } from "../timing.ts";
import { startSession } from "./session.ts";

const GAMES = { short: 300, long: 30_000 };

const SCREENS = [
  { name: "the top ten beside a game", hash: "#/play/classic", shows: ".lobby tbody", atMost: 2 },
  { name: "the newest of the history", hash: "#/scores/classic", shows: ".history tbody" },
  { name: "the chart of all games", hash: "#/scores/classic", shows: ".chart" },
];

function* games(count: number): Generator<KeptGame> {
  const setups = menuSetups("classic");
  for (let place = 0; place < count; place++) {
    const game = { id: `g${place}`, score: place * 7919 % 1000, playedAtMs: 1.7e12 + 6e4 * place };
    const setup = setups[place % setups.length];
    yield { score: { ...game, ...setup, revision: 1, name: "Ann", marks: [], hasReplay: false } };
  }
}

/** Restores a backup of that many games, and returns the milliseconds that it took. */
async function fill(page: Page, url: string, count: number): Promise<number> {
  const buffer = Buffer.from((await Array.fromAsync(backupLines(games(count)))).join(""));
  await page.goto(`${url}#/scores`);
  const input = page.locator("input[type=file]").first();
  await input.setInputFiles({ name: "backup.jsonl", mimeType: "text/plain", buffer });
  const startMs = performance.now();
  await page.getByText("Games added").waitFor({ timeout: 300_000 });
  return performance.now() - startMs;
}

export default async function* (): AsyncIterable<Figure> {
  await using session = await startSession();
  await using short = await session.newTab({ locale: "en-US" });
  await using long = await session.newTab({ locale: "en-US" });
  await fill(short.page, session.url, GAMES.short);
  const restoreMs = await fill(long.page, session.url, GAMES.long);
  yield {
    name: "restoring a backup",
    value: 1000 * GAMES.long / restoreMs,
    unit: "games a second",
  };

  for (const { name, hash, shows, atMost } of SCREENS) {
    const opening = (page: Page) => async (): Promise<void> => {
      await page.goto(session.url + hash, { waitUntil: "commit" });
      await page.waitForFunction((shows) => document.querySelector(shows), shows);
      await page.goto("about:blank");
    };
    const ms = await sideBySide({ short: opening(short.page), long: opening(long.page) }, 3);
    yield {
      name: `${name}, with ${rounded(GAMES.long)} games`,
      value: ms.long / ms.short,
      unit: `times as long as with ${GAMES.short}`,
      atMost,
      detail: `${rounded(ms.long)} ms and ${rounded(ms.short)} ms to load the page`,
    };
  }
}
