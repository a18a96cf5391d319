// What a device has sent, or has yet to send, as plain data with plain functions over it.
// It is stored as it is, so any change to these types but a new optional field needs
// an upgrade in `outbox_store.ts`.

import type { Replay } from "../../engine/replay/format.ts";
import {
  type ApiError,
  MAX_OWN_IDS,
  type Receipt,
  type SentScore,
  type Submission,
} from "../../scores/api.ts";
import { rankingOf } from "../../scores/ranking.ts";
import { type Outage, type OutageError, TIMEOUT_MS } from "./client.ts";

export const MAX_UNSENT = 200;

const FIRST_RETRY_MS = 5000;
const LAST_RETRY_MS = 600_000;
/** A hold further off than this comes of a wrong clock or a wrong header. */
const MAX_HOLD_MS = 86_400_000;

/** A score that the player chose to send, and that is on no leaderboard yet. */
export interface UnsentScore extends Submission {
  readonly scoreId: string;
  readonly tries: number;
  /** A refused score is never sent again, and stays until the player has seen why. */
  readonly refusal?: ApiError;
  /** Taken back while its request was under way. It is not sent again, but may yet arrive. */
  readonly withdrawn?: true;
  /** Names that it had at earlier tries, whose answers may have been lost. */
  readonly formerNames?: readonly string[];
}

/** While this lasts, no tab sends anything. */
export interface Hold {
  readonly untilMs: number;
  readonly cause: Outage | "sending";
  /** The score that is being sent. */
  readonly scoreId?: string;
}

export interface Outbox {
  readonly unsent: readonly UnsentScore[];
  /** Oldest first. */
  readonly sent: readonly SentScore[];
  readonly hold?: Hold;
  /** Tries that have failed in a row. */
  readonly failures: number;
  /** Whether the host had a leaderboard when it last answered. Unknown before the first request. */
  readonly hasLeaderboard?: boolean;
  /** Entries that were withdrawn too late, until the player has seen that. */
  readonly tooLate?: readonly SentScore[];
}

export const EMPTY_OUTBOX: Outbox = { unsent: [], sent: [], failures: 0 };

/** Names the leaderboard of a game, whatever the period. */
export function leaderboardKeyOf(
  game: Pick<Replay, "mode" | "options" | "revision" | "daily">,
): string {
  return game.daily ?? rankingOf(game);
}

export function waitingScores({ unsent }: Outbox): UnsentScore[] {
  return unsent.filter(({ refusal, withdrawn }) => !refusal && !withdrawn);
}

export function ownReceipts({ sent }: Outbox, leaderboard: string): Receipt[] {
  const own = sent.filter((each) => each.own && each.leaderboard === leaderboard);
  return own.map(({ receipt }) => receipt);
}

export function holdLeftMs({ hold }: Outbox, nowMs: number): number {
  const leftMs = (hold?.untilMs ?? 0) - nowMs;
  return leftMs > 0 && leftMs <= MAX_HOLD_MS ? leftMs : 0;
}

function withoutUnsent(outbox: Outbox, scoreId: string): Outbox {
  return { ...outbox, unsent: outbox.unsent.filter((score) => score.scoreId !== scoreId) };
}

/** Takes back scores that wait. One whose request is under way stays until its answer comes. */
export function withdrawn(outbox: Outbox, scoreIds: ReadonlySet<string>): Outbox {
  if (!outbox.unsent.some(({ scoreId }) => scoreIds.has(scoreId))) return outbox;
  const unsent = outbox.unsent.flatMap((score): UnsentScore[] => {
    if (!scoreIds.has(score.scoreId)) return [score];
    return score.scoreId === outbox.hold?.scoreId ? [{ ...score, withdrawn: true }] : [];
  });
  return { ...outbox, unsent };
}

/** Forgets what the player has been told of a score: that it was refused, or withdrawn too late. */
export function dismissed(outbox: Outbox, scoreId: string): Outbox {
  const tooLate = outbox.tooLate?.filter((score) => score.scoreId !== scoreId);
  return { ...withoutUnsent(outbox, scoreId), tooLate };
}

export function renamed(outbox: Outbox, scoreId: string, name: string): Outbox {
  const isWaiting = waitingScores(outbox).some((score) => score.scoreId === scoreId);
  return isWaiting ? { ...outbox, unsent: amended(outbox, scoreId, { name }) } : outbox;
}

/** Adds the sent scores of a backup that the device lacks. */
export function withRestored(outbox: Outbox, restored: readonly SentScore[]): Outbox {
  const known = new Set(outbox.sent.map(({ scoreId }) => scoreId));
  const added = restored.filter(({ scoreId }) => !known.has(scoreId));
  if (added.length === 0) return outbox;
  const oldestFirst = [...outbox.sent, ...added]
    .sort((a, b) => a.receipt.playedAt.localeCompare(b.receipt.playedAt));
  return { ...outbox, sent: oldestFirst.reduce(withSent, []) };
}

/** Unchanged if the outbox is full. */
export function withUnsent(outbox: Outbox, scoreId: string, submission: Submission): Outbox {
  const { unsent } = withoutUnsent(outbox, scoreId);
  if (unsent.length >= MAX_UNSENT) return outbox;
  return { ...outbox, unsent: [...unsent, { ...submission, scoreId, tries: 0 }] };
}

/** Ends a wait that the page chose itself. One that the server asked for stays. */
export function withRetryNow(outbox: Outbox): Outbox {
  const { hold } = outbox;
  if (hold?.cause !== "absent" && hold?.cause !== "unreachable") return outbox;
  return { ...outbox, hold: { ...hold, untilMs: 0 } };
}

/** The score to send now: the least tried, so that one that always fails holds up no other. */
export function dueScore(outbox: Outbox, nowMs: number): UnsentScore | undefined {
  if (holdLeftMs(outbox, nowMs) > 0) return undefined;
  return waitingScores(outbox).sort((a, b) => a.tries - b.tries)[0];
}

/** Keeps other tabs off while one sends. It runs out, in case that tab is closed. */
export function sending(outbox: Outbox, score: UnsentScore, nowMs: number): Outbox {
  const { scoreId, name, formerNames = [] } = score;
  return {
    ...outbox,
    unsent: amended(outbox, scoreId, { formerNames: [...new Set([...formerNames, name])] }),
    hold: { untilMs: nowMs + TIMEOUT_MS + FIRST_RETRY_MS, cause: "sending", scoreId },
  };
}

function amended(outbox: Outbox, scoreId: string, change: Partial<UnsentScore>): UnsentScore[] {
  return outbox.unsent.map((each) => each.scoreId === scoreId ? { ...each, ...change } : each);
}

/** The unsent scores after a try that entered nothing. If it was withdrawn meanwhile, that now holds. */
function afterFailure(outbox: Outbox, id: string, change: Partial<UnsentScore>): UnsentScore[] {
  return amended(outbox, id, change).filter((each) => each.scoreId !== id || !each.withdrawn);
}

export function postponed(
  outbox: Outbox,
  score: UnsentScore,
  { outage, retryAfterMs }: OutageError,
  nowMs: number,
): Outbox {
  const backOffMs = Math.min(LAST_RETRY_MS, FIRST_RETRY_MS * 2 ** outbox.failures);
  const ownDelayMs = outage === "absent" ? LAST_RETRY_MS : backOffMs;
  const delayMs = Math.min(MAX_HOLD_MS, Math.max(1000, retryAfterMs ?? ownDelayMs));
  return {
    ...outbox,
    unsent: afterFailure(outbox, score.scoreId, { tries: score.tries + 1 }),
    hold: { untilMs: nowMs + delayMs, cause: outage },
    failures: outbox.failures + 1,
    hasLeaderboard: outage !== "absent" && outbox.hasLeaderboard,
  };
}

export function refused(outbox: Outbox, score: UnsentScore, refusal: ApiError): Outbox {
  const unsent = afterFailure(outbox, score.scoreId, { refusal });
  return { ...outbox, unsent, hold: undefined, failures: 0 };
}

export function entered(outbox: Outbox, score: UnsentScore, receipt: Receipt): Outbox {
  const { scoreId, replay, name, formerNames = [] } = score;
  const leaderboard = leaderboardKeyOf({ ...replay, daily: receipt.daily });
  const own = [name, ...formerNames].includes(receipt.name);
  const entry = { scoreId, leaderboard, receipt, own };
  const isTooLate = own && outbox.unsent.some((each) => each.scoreId === scoreId && each.withdrawn);
  return {
    ...withoutUnsent(outbox, scoreId),
    sent: withSent(outbox.sent, entry),
    tooLate: isTooLate ? [...outbox.tooLate ?? [], entry] : outbox.tooLate,
    hold: undefined,
    failures: 0,
    hasLeaderboard: true,
  };
}

function withSent(before: readonly SentScore[], entry: SentScore): SentScore[] {
  const sent = [...before.filter(({ scoreId }) => scoreId !== entry.scoreId), entry];
  const forgotten = leastNeeded(sent.filter((each) => each.leaderboard === entry.leaderboard));
  return sent.filter((each) => each !== forgotten);
}

/**
 * Which of one leaderboard's entries to forget, as the server takes only so many ids.
 * Forget an entry once a later one beats it: it can no longer be the best of any week.
 */
function leastNeeded(sent: SentScore[]): SentScore | undefined {
  if (sent.length <= MAX_OWN_IDS) return undefined;
  const isNeedless = ({ own, receipt }: SentScore, place: number): boolean =>
    !own ||
    sent.slice(place + 1).some((later) => later.own && later.receipt.score > receipt.score);
  // If none is beaten, the first is the best of all time, so the second goes.
  return sent.find(isNeedless) ?? sent[1];
}
