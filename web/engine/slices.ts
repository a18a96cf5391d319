// Long work is a generator that often yields the share of it that is done, from 0 to 1.

export type Work<Result = void> = Generator<number, Result, undefined>;

/** The last piece of a slice may take as long again, which still leaves time in a frame to draw. */
export const SLICE_MS = 5;

/** Lets the page draw and take input. A timer would idle 4 ms each time, and a second in a hidden tab. */
function nextTask(): Promise<void> {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.onmessage = () => resolve(port1.close());
    port2.postMessage(undefined);
  });
}

/** Does the work, the first slice of it at once. `onProgress` is called only if that is not all. */
export async function inSlices<Result>(
  work: Work<Result>,
  onProgress?: (done: number) => void,
): Promise<Result> {
  for (let deadlineMs = performance.now() + SLICE_MS;;) {
    const piece = work.next();
    if (piece.done) return piece.value;
    if (performance.now() < deadlineMs) continue;
    onProgress?.(piece.value);
    await nextTask();
    deadlineMs = performance.now() + SLICE_MS;
  }
}

const BATCH_MS = 0.3;
const LARGEST_BATCH = 4096;

/** A step costs from nanoseconds to milliseconds, so batches of steps are sized as they are played. */
export class Batches {
  #steps = 1;

  /** Has `play` do up to `most` steps: about as many as take a fraction of a millisecond. Returns the time taken. */
  play(most: number, play: (steps: number) => void): number {
    const steps = Math.min(most, this.#steps);
    const startMs = performance.now();
    play(steps);
    const tookMs = performance.now() - startMs;
    this.#steps = Math.min(LARGEST_BATCH, Math.ceil(steps * (tookMs < BATCH_MS ? 2 : 0.25)));
    return tookMs;
  }
}
