// Every score goes through the outbox, stored before it is sent. The server enters a game only once,
// so sending one again, after an answer was lost, is harmless.

import type { SentScore, Submission } from "../../scores/api.ts";
import { copyKeepers } from "../scores/mod.ts";
import { hostHasLeaderboard, OutageError, RefusedError, sendScore } from "./client.ts";
import {
  dismissed,
  dueScore,
  entered,
  holdLeftMs,
  postponed,
  refused,
  renamed,
  sending,
  type UnsentScore,
  waitingScores,
  withdrawn,
  withRetryNow,
  withUnsent,
} from "./outbox.ts";
import { changeOutbox, outbox } from "./outbox_store.ts";

async function sendNext(): Promise<void> {
  let claimed: UnsentScore | undefined;
  await changeOutbox((before) => {
    claimed = dueScore(before, Date.now());
    return claimed ? sending(before, claimed, Date.now()) : before;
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

/** A host that does not answer is taken to be as it last was, and at first to have a leaderboard. */
async function learnAboutHost(): Promise<void> {
  const answer = await hostHasLeaderboard();
  await changeOutbox((before) => {
    const hasLeaderboard = answer ?? before.hasLeaderboard ?? true;
    return hasLeaderboard === before.hasLeaderboard ? before : { ...before, hasLeaderboard };
  });
}

/** From now until the page closes, sends whatever is due. Call it once. */
export function startOutbox(): void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  function schedule(): void {
    clearTimeout(timer);
    if (waitingScores(outbox.peek()).length === 0) return;
    const leftMs = holdLeftMs(outbox.peek(), Date.now());
    if (leftMs > 0) timer = setTimeout(schedule, leftMs);
    else sendNext();
  }
  outbox.subscribe(schedule);
  copyKeepers.push({
    rename: (scoreId, name) => changeOutbox((before) => renamed(before, scoreId, name)),
    withdraw: withdrawScores,
    publishedName: (scoreId) => sentScoreOf(scoreId)?.receipt.name,
  });
  function reconnect(): void {
    retryNow();
    learnAboutHost();
  }
  addEventListener("online", reconnect);
  reconnect();
}

/** False if the outbox is full. */
export async function queueScore(scoreId: string, submission: Submission): Promise<boolean> {
  const after = await changeOutbox((before) =>
    withRetryNow(withUnsent(before, scoreId, submission))
  );
  return after.unsent.some((each) => each.scoreId === scoreId);
}

export async function withdrawScores(scoreIds: readonly string[]): Promise<void> {
  const chosen = new Set(scoreIds);
  await changeOutbox((before) => withdrawn(before, chosen));
}

export function sentScoreOf(scoreId: string): SentScore | undefined {
  return outbox.value.sent.find((each) => each.scoreId === scoreId);
}

/** Puts away the notice about a score. */
export function dismissNotice(scoreId: string): void {
  changeOutbox((before) => dismissed(before, scoreId));
}
