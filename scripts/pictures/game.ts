// Pictures of the game itself, as a browser shows it.

import type { Browser, Page } from "playwright-core";
import { catalog, MODES } from "../../web/engine/catalog.ts";
import { inputTexts } from "../../web/engine/replay/format.ts";
import { RunReader } from "../../web/engine/replay/runs.ts";
import { picture } from "../../web/games/classic/picture.ts";

export const SETTINGS = { colorScheme: "dark", locale: "en-US", serviceWorkers: "block" } as const;
const KEYS: Record<string, string> = { up: "w", left: "a", down: "s", right: "d" };

/** Just short of a step of Classic's default level, so that only the keys move the snake. */
const BETWEEN_KEYS_MS = 90;
/** Time passes only for this many last steps, in which the earlier ones' effects fade. */
const TIMED_STEPS = 20;

const AS_A_GRID = `
  .game-groups { --card: 300px; --picture-height: 190px; padding: 16px }
  .game-group, .game-group ul { display: contents }
  .game-group h2, .pilot-card, .game-card:not(:has(canvas)) { display: none }`;

/** In Classic, a key moves the snake at once, also the key of the way that it is heading. */
function keysOf(inputs: string): string[] {
  const keys: string[] = [];
  for (const runs = new RunReader(inputs, catalog.classic.inputs); runs.next();) {
    keys.push(...Array(runs.count).fill(KEYS[runs.input] ?? keys.at(-1) ?? KEYS.left));
  }
  return keys;
}

export async function openWithHeldClock(page: Page, address: string): Promise<void> {
  await page.clock.install({ time: 0 });
  await page.goto(address);
  await page.locator(".board canvas[width]").waitFor();
  await page.clock.pauseAt(3_600_000);
}

/** Plays Classic up to the moment that its card shows. */
export async function photographClassic(
  browser: Browser,
  url: string,
): Promise<Uint8Array> {
  const page = await browser.newPage({ ...SETTINGS, viewport: { width: 1372, height: 660 } });
  await openWithHeldClock(page, `${url}#/play/classic?seed=${picture.seed}`);
  const keys = keysOf(inputTexts(picture)[0]);
  for (const [place, key] of keys.entries()) {
    await page.keyboard.press(key);
    if (place >= keys.length - TIMED_STEPS) await page.clock.fastForward(BETWEEN_KEYS_MS);
  }
  const { step, phase } = await page.evaluate<{ step: number; phase: string }>("coil.state()");
  if (step !== keys.length || phase !== "playing") {
    throw new Error(`Classic should be playing at step ${keys.length}; it is ${phase} at ${step}`);
  }
  return page.locator(".board canvas").screenshot();
}

/** The home screen's cards, without their groups. */
export async function photographGames(browser: Browser, url: string): Promise<Uint8Array> {
  const viewport = { width: 1100, height: 1800 };
  const page = await browser.newPage({ ...SETTINGS, viewport, reducedMotion: "reduce" });
  await page.goto(url);
  await page.addStyleTag({ content: AS_A_GRID });
  await page.locator(".game-card canvas[width]").nth(MODES.length - 1).waitFor();
  await page.waitForLoadState("networkidle");
  return page.locator(".game-groups").screenshot({ animations: "disabled" });
}
