import { setTimeout as sleep } from "node:timers/promises";

/** Generous, as what is slow on a busy machine is not stuck. */
export const PATIENCE_MS = 20_000;

export const POLL_MS = 50;

export async function waitUntil(failure: string, isDone: () => unknown): Promise<void> {
  for (const endMs = Date.now() + PATIENCE_MS; !await isDone(); await sleep(POLL_MS)) {
    if (Date.now() > endMs) throw new Error(`stuck: ${failure}`);
  }
}
