import { setImmediate } from "node:timers";
import type { Work } from "../../engine/slices.ts";

/** Sockets and requests wait no longer than this, and one piece of work, for their turn. */
export const SLICE_MS = 2;

interface Task {
  readonly dueMs: number;
  run: (() => void) | undefined;
}

/**
 * The one timer of all rooms. Tasks run in the order of their times, which are those of
 * `performance.now()`, so a late one delays no later one. Other work takes turns between them.
 */
export class Scheduler {
  /** The earliest is last. */
  readonly #tasks: Task[] = [];
  readonly #waiting: (() => void)[] = [];
  #timer: ReturnType<typeof setTimeout> | undefined;
  /** When it next wakes. While it is awake, nothing need wake it. */
  #wakeMs = Infinity;

  constructor(readonly onFault: (error: unknown) => void) {}

  /** How many tasks and turns are still to come. */
  get pending(): number {
    return this.#tasks.length + this.#waiting.length;
  }

  /** Returns a function that cancels it. */
  at(dueMs: number, run: () => void): () => void {
    const task: Task = { dueMs, run };
    let [low, high] = [0, this.#tasks.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (this.#tasks[middle].dueMs > dueMs) low = middle + 1;
      else high = middle;
    }
    this.#tasks.splice(low, 0, task);
    this.#wakeBy(dueMs);
    return () => task.run = undefined;
  }

  after(ms: number, run: () => void): () => void {
    return this.at(performance.now() + ms, run);
  }

  /** Resolves when no task is due and those who asked earlier have had a slice. */
  turn(): Promise<void> {
    this.#wakeBy(-Infinity);
    return new Promise((resolve) => this.#waiting.push(resolve));
  }

  async inTurns(work: Work): Promise<void> {
    for (;;) {
      await this.turn();
      const endMs = performance.now() + SLICE_MS;
      do if (work.next().done) return; while (performance.now() < endMs);
    }
  }

  #wakeBy(dueMs: number): void {
    if (dueMs >= this.#wakeMs) return;
    clearTimeout(this.#timer);
    const waitMs = dueMs - performance.now();
    this.#wakeMs = waitMs > 0 ? dueMs : -Infinity;
    if (waitMs > 0) this.#timer = setTimeout(this.#wake, Math.ceil(waitMs));
    else setImmediate(this.#wake);
  }

  readonly #wake = (): void => {
    const nextDueMs = (): number => this.#tasks.at(-1)?.dueMs ?? Infinity;
    const endMs = performance.now() + SLICE_MS;
    this.#wakeMs = -Infinity;
    for (let nowMs; (nowMs = performance.now()) >= nextDueMs() && nowMs < endMs;) {
      try {
        this.#tasks.pop()!.run?.();
      } catch (error) {
        this.onFault(error);
      }
    }
    if (performance.now() < nextDueMs()) this.#waiting.shift()?.();
    this.#wakeMs = Infinity;
    this.#wakeBy(this.#waiting.length > 0 ? -Infinity : nextDueMs());
  };
}
