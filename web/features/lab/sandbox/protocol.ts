// What the page and a bot's worker tell each other. Only text and numbers cross.

export const BOT_LIMITS = {
  /** For the code's first run, and for each call of `move`. */
  callMs: 2000,
  /** The interpreter's whole memory. */
  memoryMiB: 64,
  logLinesPerCall: 50,
  /** Of a line of the log, an error's message and an answer. */
  textLength: 1000,
};

export type Request =
  /** Starts the code afresh. The seed is that of its `Math.random`. */
  | { readonly code: string; readonly seed: number }
  /** Calls `move` with the state, which is JSON. */
  | { readonly state: string };

export interface Fault {
  readonly kind: "error" | "no-move" | "answer" | "time" | "memory" | "depth" | "not-loaded";
  /** An error's own message, or the answer that is no input. */
  readonly detail?: string;
  /** In the bot's code, from 1. */
  readonly line?: number;
}

export interface Reply {
  /** What `move` returned, as JSON where it can be. */
  readonly answer?: string;
  readonly fault?: Fault;
  readonly log: readonly string[];
}
