// Every score goes through the outbox, stored before it is sent. The server enters a game only once,
// so sending one again, after an answer was lost, is harmless.

import type { SentScore, Submission } from "../../scores/api.ts";
import { copyKeepers } from "../scores/mod.ts";
import {
  deleteEntry,
  fetchSent,
  hostHasLeaderboard,
  OutageError,
  type RefusedError,
  sendScore,
} from "./client.ts";
import {
  dueInMs,
  dueScore,
  entered,
  entryWithdrawn,
  type Outbox,
  postponed,
  recalled,
  refused,
  renamed,
  sending,
  type UnsentScore,
  withdrawn,
  withoutUnsent,
  withRetryNow,
  withUnsent,
} from "./outbox.ts";
import { changeOutbox, outbox } from "./outbox_store.ts";

type Outcome = (before: Outbox) => Outbox;

/** 128 random bits. Over plain http there is no `randomUUID`. */
function newKey(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

async function send(score: UnsentScore): Promise<Outcome> {
  const receipt = await sendScore(score);
  return (before) => entered(before, score, receipt);
}

/** Sending it again would show whether it had arrived, but would publish it if it had not. */
async function recall(score: UnsentScore): Promise<Outcome> {
  const receipt = await fetchSent(score.key!);
  if (receipt) await deleteEntry(receipt.id, score.key!);
  return (before) => recalled(before, score, receipt, Date.now());
}

async function sendNext(): Promise<void> {
  let claimed: UnsentScore | undefined;
  const key = newKey();
  await changeOutbox((before) => {
    const due = dueScore(before, Date.now());
    claimed = due && { ...due, key: due.key ?? key };
    return claimed ? sending(before, claimed, Date.now()) : before;
  });
  if (!claimed) return;
  const score = claimed;
  const failed = (error: OutageError | RefusedError): Outcome => (before) =>
    error instanceof OutageError
      ? postponed(before, score, error, Date.now())
      : refused(before, score, error.refusal);
  await changeOutbox(await (score.withdrawn ? recall : send)(score).catch(failed));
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
    const leftMs = dueInMs(outbox.peek(), Date.now());
    if (leftMs === 0) sendNext();
    else if (leftMs < Infinity) timer = setTimeout(schedule, leftMs);
  }
  outbox.subscribe(schedule);
  copyKeepers.push({
    rename: (scoreId, name) => changeOutbox((before) => renamed(before, scoreId, name)),
    withdraw: withdrawScores,
    publishedName: (scoreId) => {
      const sent = sentScoreOf(scoreId);
      return sent?.withdrawn ? undefined : sent?.receipt.name;
    },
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
  await changeOutbox((before) => withRetryNow(withdrawn(before, chosen)));
}

/** Takes an entry off the leaderboard. Throws if the server does not answer, or refuses. */
export async function withdrawEntry({ receipt, key }: SentScore): Promise<void> {
  await deleteEntry(receipt.id, key!);
  await changeOutbox((before) => entryWithdrawn(before, receipt));
}

export function sentScoreOf(scoreId: string): SentScore | undefined {
  return outbox.value.sent.find((each) => each.scoreId === scoreId);
}

/** Puts away the notice about a refused score. */
export function dismissNotice(scoreId: string): void {
  changeOutbox((before) => withoutUnsent(before, scoreId));
}
