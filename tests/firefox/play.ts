// Plays a game with real keys in Firefox, and every golden replay. Run by `deno task test:firefox`.

import assert from "node:assert/strict";
import puppeteer from "puppeteer-core";
import { findOnPath } from "../../scripts/browser/chromium.ts";
import { startStaticHost } from "../../scripts/browser/static_host.ts";
import { inProject } from "../../scripts/build/paths.ts";
import { goldenReplays, REVISIONS } from "../games/goldens.ts";

const PATIENCE = { timeout: 120_000 };

const executablePath = Deno.env.get("FIREFOX_PATH") ?? findOnPath(["firefox-esr", "firefox"]);
assert.ok(executablePath, "Firefox was not found. Install it, or name it in FIREFOX_PATH.");

const host = startStaticHost(inProject("dist"));
const browser = await puppeteer.launch({ browser: "firefox", executablePath, ...PATIENCE });
try {
  const page = await browser.newPage();
  const errors = [];
  page.on("pageerror", (error) => errors.push(error.message));
  await page.goto(`${host.url}page/index.html#/play/classic?level=9&walls=true&seed=1`, PATIENCE);
  await page.waitForSelector(".lobby", PATIENCE);

  await page.keyboard.press("ArrowUp");
  const phase = () => page.evaluate(() => coil.state().phase);
  for (let tries = 0; tries < 100 && await phase() !== "over"; tries++) {
    // A busy machine can stall the page, which then pauses.
    if (await phase() === "paused") await page.keyboard.press("KeyP");
    await new Promise((resolve) => setTimeout(resolve, 1200));
  }
  const { cause, body } = await page.evaluate(() => coil.state());
  assert.deepEqual([cause, body[0]], ["wall", [11, 0]]);
  await page.waitForSelector(".score-table", PATIENCE);

  const replays = REVISIONS.flatMap(([mode, revision]) => goldenReplays(mode, revision));
  const hashes = await page.evaluate(
    async (library, replays) => {
      const { verifyReplay } = await import(library);
      return Promise.all(replays.map(async (replay) => (await verifyReplay(replay)).hash));
    },
    `${host.url}library/mod.js`,
    replays,
  );
  assert.deepEqual(hashes, replays.map(({ hash }) => hash));
  assert.deepEqual(errors, []);
  console.log(
    `${await browser
      .version()} played Classic, and ${hashes.length} golden replays to their hashes.`,
  );
} finally {
  await browser.close();
  await host.stop();
}
