// Every score goes through the outbox, stored before it is sent. The server enters a game only once,
// so sending one again, after an answer was lost, is harmless.

import type { Submission } from "../../scores/api.ts";
import { OutageError, RefusedError, sendScore } from "./client.ts";
import {
  dueScore,
  entered,
  holdLeftMs,
  postponed,
  refused,
  sending,
  type UnsentScore,
  waitingScores,
  withoutUnsent,
  withRetryNow,
  withUnsent,
} from "./outbox.ts";
import { changeOutbox, outbox } from "./outbox_store.ts";

let started = false;

async function sendNext(): Promise<void> {
  let claimed: UnsentScore | undefined;
  await changeOutbox((before) => {
    claimed = dueScore(before, Date.now());
    return claimed ? sending(before, Date.now()) : before;
  });
  if (!claimed) return;
  const score = claimed;
  const outcome = await sendScore(score).catch((error: OutageError | RefusedError) => error);
  await changeOutbox((before) => {
    if (outcome instanceof OutageError) return postponed(before, score, outcome, Date.now());
    if (outcome instanceof RefusedError) return refused(before, score, outcome.refusal);
    return entered(before, score, outcome);
  });
}

/** Tries again at once, unless the server asked for a wait. */
export function retryNow(): void {
  changeOutbox(withRetryNow);
}

/** From now until the page closes, sends whatever is due. */
export function startOutbox(): void {
  if (started) return;
  started = true;
  let timer: ReturnType<typeof setTimeout> | undefined;
  function schedule(): void {
    clearTimeout(timer);
    if (waitingScores(outbox.peek()).length === 0) return;
    const leftMs = holdLeftMs(outbox.peek(), Date.now());
    if (leftMs > 0) timer = setTimeout(schedule, leftMs);
    else sendNext();
  }
  outbox.subscribe(schedule);
  addEventListener("online", retryNow);
  retryNow();
}

/** False if the outbox is full. */
export async function queueScore(scoreId: string, submission: Submission): Promise<boolean> {
  let accepted = false;
  await changeOutbox((before) => {
    const after = withUnsent(before, scoreId, submission);
    accepted = after !== before;
    return withRetryNow(after);
  });
  startOutbox();
  return accepted;
}

/** Takes back a score that waits, or puts away one that was refused. */
export function discardUnsent(scoreId: string): void {
  changeOutbox((before) => withoutUnsent(before, scoreId));
}
