import type { Playback } from "../../engine/replay/playback.ts";

/** The last batch of a slice may take as long again, which still leaves time in a frame to draw. */
export const SLICE_MS = 5;

/**
 * Plays towards a step until `deadlineMs`, and returns true on arriving or at the replay's end.
 * A step may cost nanoseconds or milliseconds, so batches start at one step and double.
 */
export function advanceUntil(playback: Playback, step: number, deadlineMs: number): boolean {
  for (let count = 1;; count *= 2) {
    playback.advance(Math.min(count, step - playback.game.steps));
    if (playback.game.steps >= step || playback.finished) return true;
    if (performance.now() >= deadlineMs) return false;
  }
}

/** Lets the page draw and take input. A timer would idle 4 ms each time, and a second in a hidden tab. */
export function nextTask(): Promise<void> {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.onmessage = () => resolve(port1.close());
    port2.postMessage(undefined);
  });
}

/** Runs work that often yields the share that it has done, and lets the page go on meanwhile. */
export async function inSlices<Result>(
  work: Generator<number, Result>,
  onProgress: (done: number) => void,
): Promise<Result> {
  for (let deadlineMs = performance.now() + SLICE_MS;;) {
    const step = work.next();
    if (step.done) return step.value;
    if (performance.now() < deadlineMs) continue;
    onProgress(step.value);
    await nextTask();
    deadlineMs = performance.now() + SLICE_MS;
  }
}
