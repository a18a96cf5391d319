import type { Page } from "playwright-core";
import { type Session, slowDown } from "./session.ts";

export interface KeyPress {
  readonly code: string;
  readonly atMs: number;
}

/** The times of a page's frames and key presses, by its own clock. */
export interface Recording {
  readonly framesMs: number[];
  readonly presses: KeyPress[];
}

declare global {
  var recording: Recording;
}

/** Runs in the page. It takes over from any recording before it. */
function startRecording(): void {
  const own: Recording = globalThis.recording = { framesMs: [], presses: [] };
  requestAnimationFrame(function onFrame(timeMs) {
    own.framesMs.push(timeMs);
    if (recording === own) requestAnimationFrame(onFrame);
  });
  addEventListener("keydown", ({ code, timeStamp }) => own.presses.push({ code, atMs: timeStamp }));
}

/** Starts recording, and returns the function that reads what has been recorded. */
export async function record(page: Page): Promise<() => Promise<Recording>> {
  await page.evaluate(startRecording);
  return () => page.evaluate(() => recording);
}

/**
 * Opens a game and records from the start. Any question put to the page would count as a gesture, and
 * let its sound start early, so the page itself says when it is ready.
 */
export async function recordVisit(page: Page, address: string): Promise<() => Promise<Recording>> {
  await page.addInitScript(startRecording);
  await page.addInitScript(() =>
    requestAnimationFrame(function look() {
      if (globalThis.coil?.state()?.phase === "ready") console.info("ready");
      else requestAnimationFrame(look);
    })
  );
  await Promise.all([
    page.waitForEvent("console", (message) => message.text() === "ready"),
    page.goto(address, { waitUntil: "commit" }),
  ]);
  return () => page.evaluate(() => recording);
}

export function framesPerSecond({ framesMs }: Recording, fromMs: number, toMs: number): number {
  return framesMs.filter((timeMs) => timeMs >= fromMs && timeMs < toMs).length * 1000 /
    (toMs - fromMs);
}

/** Frames a second, over the next `spellMs`. */
export async function steadyRate(page: Page, spellMs: number): Promise<number> {
  const read = await record(page);
  await page.waitForTimeout(spellMs);
  const recording = await read();
  return framesPerSecond(recording, recording.framesMs[0], recording.framesMs.at(-1)!);
}

/** The control of all frame rates. */
export async function emptyPageRate(session: Session, slowdown: number): Promise<number> {
  await using tab = await session.newTab();
  await slowDown(tab, slowdown);
  return await steadyRate(tab.page, 2000);
}
