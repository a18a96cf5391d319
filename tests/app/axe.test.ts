// Every rule runs once on each screen. Only contrast depends on the theme, so it runs in each.

import { readFileSync } from "node:fs";
import { AxeBuilder } from "@axe-core/playwright";
import { afterAll, beforeAll, expect, test } from "vitest";
import { SOLO_MODES } from "../../web/engine/catalog.ts";
import { APPEARANCE_CHOSEN, THEMES } from "../../web/ui/themes/appearance.ts";
import { useBrowser } from "../support/browser.ts";
import { serve } from "../support/cli.ts";
import { giveName, pickFile, wallsAt } from "../support/device.ts";

const browser = useBrowser();

let server;
beforeAll(async () => void (server = await serve([])));
afterAll(() => server.stop());

/** Axe waits on timers, so the clock runs. No screen is checked while its game could end. */
async function open(hash, settings) {
  const visit = await browser.open(undefined, {
    url: server.url,
    realTime: true,
    reducedMotion: "reduce",
    ...settings,
  });
  visit.eventually = (read) => expect.poll(read, { timeout: 60_000 });
  await visit.go(hash);
  return visit;
}

async function audit({ page }, screen) {
  const found = [];
  for (const [place, theme] of THEMES.slice(1).entries()) {
    await page.evaluate(
      ([type, theme]) => dispatchEvent(new CustomEvent(type, { detail: { theme } })),
      [APPEARANCE_CHOSEN, theme],
    );
    await page.locator(`html[data-theme=${theme}]`).waitFor({ state: "attached" });
    const axe = new AxeBuilder({ page }).setLegacyMode().options({ resultTypes: ["violations"] });
    const { violations } = await (place === 0 ? axe : axe.withRules("color-contrast")).analyze();
    found.push(
      ...violations.flatMap(({ id, nodes }) =>
        nodes.map(({ target }) => `${theme}: ${id} at ${target}`)
      ),
    );
  }
  expect.soft(found, screen).toEqual([]);
}

async function auditDialog(visit, button) {
  await visit.click(button);
  await visit.sees(visit.page.getByRole("dialog"));
  await audit(visit, button);
  await visit.press("Escape");
}

async function lose(visit) {
  // In real time a stall pauses the game.
  for (let phase; (phase = (await visit.state()).phase) !== "over";) {
    await visit.press(phase === "paused" ? "Enter" : "ArrowUp");
    // A second Enter would stop the countdown.
    if (phase === "paused") await visit.page.locator(".countdown").waitFor({ state: "detached" });
  }
  await visit.sees("Play again");
}

test.each(SOLO_MODES)("%s, ready", async (mode) => {
  const visit = await open(`#/play/${mode}`);
  await visit.sees("No scores yet");
  await audit(visit, mode);
});

test("the map of Trials", async () => {
  const visit = await open("#/map/trial");
  await visit.sees("Next up");
  await audit(visit, "map");
});

test("a party's lobby, result and replay", async () => {
  const visit = await open("#/play/party?seconds=5&seed=3");
  await visit.press("KeyW");
  await audit(visit, "lobby");
  // In real time a stall pauses the round.
  while ((await visit.state()).phase !== "over") {
    await visit.page.evaluate(() => document.querySelector(".prompt .primary")?.click());
    await visit.page.waitForTimeout(200);
  }
  await audit(visit, "result");
  await visit.click("Watch replay");
  await visit.sees(visit.page.locator(".seat-picker"));
  await audit(visit, "replay");
});

test("a paused game on a phone with a pad, and its dialogs", async () => {
  const init = `localStorage.setItem("coil.1.touch", '"pad"')`;
  const visit = await open("#/play/sandbox", {
    viewport: { width: 320, height: 568 },
    hasTouch: true,
    init,
  });
  await visit.reaches("ready");
  await auditDialog(visit, "Custom");
  await visit.press("ArrowUp", "p");
  await visit.sees("Paused");
  await visit.sees(visit.page.locator(".touch-pad"));
  await audit(visit, "paused");
  for (const button of ["Help", "Settings", "All games"]) await auditDialog(visit, button);
});

test("a result, and the screens that then show it", async () => {
  const visit = await open(wallsAt(1));
  await lose(visit);
  await visit.sees("New best");
  await audit(visit, "result");
  await giveName(visit, "Ann");
  for (const button of ["Scores", "Share link"]) await auditDialog(visit, button);
  await visit.click("Watch replay", visit.page.locator(".result"));
  await visit.sees(visit.page.locator(".transport"));
  await audit(visit, "viewer");
  await visit.go("#/scores/classic");
  await visit.sees("Ann");
  await audit(visit, "scores");
});

test("a leaderboard, and a result that was sent to it", async () => {
  const visit = await open(wallsAt(1));
  await lose(visit);
  await giveName(visit, "Ann");
  await visit.click("Send to leaderboard");
  await visit.sees("Entered as Ann.");
  await audit(visit, "send");
  await visit.go("#/leaderboard/classic?level=1&walls=true");
  await visit.sees("Ann");
  await audit(visit, "leaderboard");
});

test("a race against a ghost", async () => {
  const visit = await open(wallsAt(1));
  await lose(visit);
  await visit.click("Race your best");
  await visit.sees(visit.page.locator(".ghost-chip"));
  await audit(visit, "race");
});

test("the preview of an import", async () => {
  const visit = await open("#/scores");
  const sample = new URL("../scores/old_files/samples/simplified.dat", import.meta.url);
  await pickFile(visit, "Import old scores", readFileSync(sample));
  await (await visit.sees(visit.page.getByLabel("GBK"))).check();
  await audit(visit, "import");
});

test.each([
  ["#/daily/2024-03-01", ".day-chip"],
  ["#/", ".offer"],
  ["#/settings", ".sample"],
  ["#/replay", ".replay-drop"],
  ["#/watch/lander", ".pilot-bar"],
  ["#/nowhere", ".problem"],
])("%s", async (hash, part) => {
  const visit = await open(hash);
  await visit.sees(visit.page.locator(part));
  await audit(visit, hash);
});

test("the editor, its dialogs and its list of drafts", async () => {
  const visit = await open("#/editor?level=1-1");
  await visit.sees("Wrap");
  await audit(visit, "the editor");
  await visit.page.setViewportSize({ width: 360, height: 640 });
  for (const button of ["Size and rules", "Share", "Help"]) await auditDialog(visit, button);
  await visit.click("My levels");
  await visit.sees("New level");
  await audit(visit, "the drafts");
});
