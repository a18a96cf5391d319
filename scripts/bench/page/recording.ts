import type { Page } from "playwright-core";

export interface KeyPress {
  readonly code: string;
  readonly atMs: number;
}

/** The times of a page's frames and key presses, by its own clock. */
export interface Recording {
  readonly framesMs: number[];
  readonly presses: KeyPress[];
}

/** Starts recording, and returns the function that reads what has been recorded. */
export async function record(page: Page): Promise<() => Promise<Recording>> {
  const recording = await page.evaluateHandle(() => {
    const recording: Recording = { framesMs: [], presses: [] };
    requestAnimationFrame(function onFrame(timeMs) {
      recording.framesMs.push(timeMs);
      requestAnimationFrame(onFrame);
    });
    addEventListener(
      "keydown",
      ({ code, timeStamp }) => recording.presses.push({ code, atMs: timeStamp }),
    );
    return recording;
  });
  return () => recording.jsonValue();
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
