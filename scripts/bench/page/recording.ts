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

/** Starts recording, and returns the function that stops and gives what was recorded. */
export async function record(page: Page): Promise<() => Promise<Recording>> {
  const recording = await page.evaluateHandle(() => {
    const recording = { framesMs: [] as number[], presses: [] as KeyPress[], stopped: false };
    requestAnimationFrame(function onFrame(timeMs) {
      recording.framesMs.push(timeMs);
      if (!recording.stopped) requestAnimationFrame(onFrame);
    });
    addEventListener(
      "keydown",
      ({ code, timeStamp }) => recording.presses.push({ code, atMs: timeStamp }),
    );
    return recording;
  });
  return () => recording.evaluate((recording) => Object.assign(recording, { stopped: true }));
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
