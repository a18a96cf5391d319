import { signal } from "@preact/signals";
import type { Fault } from "./sandbox/protocol.ts";

const LINES_KEPT = 200;

export interface LogLine {
  /** Counts all lines so far. */
  readonly number: number;
  readonly step: number;
  readonly text: string;
}

/** What a bot has printed, and why it stopped. */
export class Output {
  /** The last ones. */
  readonly lines = signal<readonly LogLine[]>([]);
  /** With the code that its line counts in. */
  readonly fault = signal<(Fault & { readonly code: string }) | undefined>(undefined);
  #count = 0;

  add(step: number, texts: readonly string[]): void {
    const added = texts.map((text) => ({ number: this.#count++, step, text }));
    this.lines.value = [...this.lines.peek(), ...added].slice(-LINES_KEPT);
  }

  fail(fault: Fault, code: string): void {
    this.fault.value = { ...fault, code };
  }

  clear(): void {
    this.lines.value = [];
    this.fault.value = undefined;
  }
}
