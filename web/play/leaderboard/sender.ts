// Every score goes through the outbox, stored before it is sent. The server enters a game only once,
// so sending one again, after an answer was lost, is harmless.

import type { Submission } from "../../scores/api.ts";
import { OutageError, RefusedError, sendScore } from "./client.ts";
import {
  delivered,
  dueLetter,
  holdLeftMs,
  hurried,
  type Letter,
  postponed,
  refused,
  sending,
  waitingLetters,
  withLetter,
  withoutLetter,
} from "./outbox.ts";
import { changeLedger, ledger } from "./outbox_store.ts";

let started = false;

async function sendNext(): Promise<void> {
  let claimed: Letter | undefined;
  await changeLedger((before) => {
    claimed = dueLetter(before, Date.now());
    return claimed ? sending(before, Date.now()) : before;
  });
  if (!claimed) return;
  const letter = claimed;
  const outcome = await sendScore(letter).catch((error: OutageError | RefusedError) => error);
  await changeLedger((before) => {
    if (outcome instanceof OutageError) return postponed(before, letter, outcome, Date.now());
    if (outcome instanceof RefusedError) return refused(before, letter, outcome.refusal);
    return delivered(before, letter, outcome);
  });
}

/** Tries again at once, unless the server asked for a wait. */
export function hurryOutbox(): void {
  changeLedger(hurried);
}

/** From now until the page closes, sends whatever is due. */
export function startOutbox(): void {
  if (started) return;
  started = true;
  let timer: ReturnType<typeof setTimeout> | undefined;
  function schedule(): void {
    clearTimeout(timer);
    if (waitingLetters(ledger.peek()).length === 0) return;
    const leftMs = holdLeftMs(ledger.peek(), Date.now());
    if (leftMs > 0) timer = setTimeout(schedule, leftMs);
    else sendNext();
  }
  ledger.subscribe(schedule);
  addEventListener("online", hurryOutbox);
  hurryOutbox();
}

/** False if the outbox is full. */
export async function postScore(scoreId: string, submission: Submission): Promise<boolean> {
  let accepted = false;
  await changeLedger((before) => {
    const after = withLetter(before, scoreId, submission);
    accepted = after !== before;
    return hurried(after);
  });
  startOutbox();
  return accepted;
}

/** Takes back a letter that waits, or puts away one that was refused. */
export function discardLetter(scoreId: string): void {
  changeLedger((before) => withoutLetter(before, scoreId));
}
