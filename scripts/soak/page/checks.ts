// What counts as a stuck screen. Nothing here relies on a word or a key, as the soak changes both.

import type { Page } from "playwright-core";
import type { Dice } from "../../players/random.ts";
import { PATIENCE_MS, POLL_MS, waitUntil } from "../wait.ts";
import { WRONG_ADDRESSES } from "./addresses.ts";
import type { Tab } from "./tab.ts";

const RESTART_BUTTON = ".play:not(.party) > .toolbar > button:nth-last-child(2)";
const STEP = "coil.state()?.step";

/** The replays that have been shown. Deleting a score leaves the address of one in the history. */
const shownReplays = new Set<string>();

/** Runs in the page. */
function readScreen(): { name: string; hash: string; problem?: string } | undefined {
  const main = document.querySelector<HTMLElement>("main:not(.checking)");
  if (!main?.innerText.trim()) return undefined;
  const { hash } = location;
  const problem = document.querySelector<HTMLElement>(".problem")?.innerText;
  const [, first, subject] = hash.split(/[/?]/);
  const screen = first === "play" ? `play/${subject}` : first || "home";
  return { name: [screen, main.dataset.phase].filter(Boolean).join(":"), hash, problem };
}

/** Whether a problem screen is the right answer to an address. */
function isRefusable(hash: string): boolean {
  return WRONG_ADDRESSES.includes(hash) || shownReplays.has(hash);
}

/** Waits for a screen that is neither blank nor an uncalled-for problem, and returns its name. */
export async function checkScreen({ page }: Tab): Promise<string> {
  let screen: ReturnType<typeof readScreen>;
  const read = async (): Promise<typeof screen> => screen = await page.evaluate(readScreen);
  await waitUntil("the screen is blank", read);
  // The address changes a moment before the screen, so a problem gets a second look.
  if (screen!.problem && !isRefusable(screen!.hash)) {
    await page.waitForTimeout(10 * POLL_MS);
    await waitUntil("the screen is blank", read);
  }
  const { name, hash, problem } = screen!;
  if (problem && !isRefusable(hash)) throw new Error(`a problem is shown: ${problem}`);
  if (!problem && /^(replay|race)/.test(name)) shownReplays.add(hash);
  return problem ? "refusal" : name;
}

/** Staying in a game goes back in the history, which brings back the zoom that the page had there. */
async function closeDialogs(tab: Tab, dice: Dice): Promise<void> {
  const { page } = tab;
  const dialogs = page.locator("dialog:modal");
  const byKey = dice.oneIn(2);
  await waitUntil(`a dialog does not close by ${byKey ? "Escape" : "its button"}`, async () => {
    await pinchBack(tab, dice);
    if (await dialogs.count() === 0) return true;
    if (byKey) await page.keyboard.press("Escape");
    else await clickIfThere(page, "dialog:modal > .panel > header > button");
    await page.waitForTimeout(10 * POLL_MS);
  });
}

/** A real click on each match that is in reach. The caller judges by what follows. */
async function clickIfThere(page: Page, selector: string): Promise<void> {
  for (const target of await page.locator(selector).all()) {
    await target.click({ timeout: PATIENCE_MS / 10 }).catch(() => {});
  }
}

/** Two fingers may have pinched the page larger. They must be able to undo that, on any screen. */
function pinchBack({ page, cdp }: Tab, dice: Dice): Promise<void> {
  const { width, height } = page.viewportSize()!;
  return waitUntil("the page cannot be pinched back", async () => {
    if (await page.evaluate(() => visualViewport!.scale < 1.02)) return true;
    const y = dice.between(1, height - 1);
    for (const gap of [0.4, 0.3, 0.2, 0.1]) {
      const touchPoints = [-gap, gap].map((side, id) => ({ id, x: width * (0.5 + side), y }));
      const type = gap === 0.4 ? "touchStart" : "touchMove";
      await cdp.send("Input.dispatchTouchEvent", { type, touchPoints });
    }
    await cdp.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  });
}

/** A party has no restart. In each phase but play, its primary button leads to play. */
function checkPartyGoesOn(page: Page): Promise<void> {
  return waitUntil("the party does not start", async () => {
    await clickIfThere(page, ".dock .button.primary");
    return await page.evaluate(`coil.state()?.phase === "playing"`);
  });
}

/** Closes every dialog, and then restarts and starts the game, if one is on screen. */
export async function checkWayOn(tab: Tab, dice: Dice): Promise<void> {
  const { page } = tab;
  // Long enough for a dialog that is on its way to open.
  await page.waitForTimeout(10 * POLL_MS);
  await closeDialogs(tab, dice);
  await checkScreen(tab);
  // A room's rounds start when its host says so.
  if (tab.hash.startsWith("#/room")) return;
  if (await page.locator(".party").count() > 0) return await checkPartyGoesOn(page);
  if (await page.locator(RESTART_BUTTON).count() === 0) return;
  await waitUntil("the game does not restart", async () => {
    // Read before the next frame, in which the autopilot could play a whole game.
    await page.evaluate(`addEventListener("click", () => stepAtClick = ${STEP}, { once: true })`);
    await page.locator(RESTART_BUTTON).click();
    return await page.evaluate("stepAtClick") === 0;
  });
  await waitUntil("the game does not start", async () => {
    await clickIfThere(page, ".prompt .button.primary");
    return await page.evaluate(`${STEP} > 0`);
  });
}
