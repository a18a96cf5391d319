// What a device has sent, or has yet to send, as plain data with plain functions over it.
// It is stored as it is, so a change to these types needs an upgrade in `outbox_store.ts`.

import type { Replay } from "../../engine/replay/format.ts";
import { type ApiError, MAX_OWN_IDS, type Receipt, type Submission } from "../../scores/api.ts";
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
}

export interface SentScore {
  readonly scoreId: string;
  /** From `leaderboardKeyOf`. */
  readonly leaderboard: string;
  readonly receipt: Receipt;
  /** False if the very same game had been entered under another name. */
  readonly own: boolean;
}

/** While this lasts, no tab sends anything. */
export interface Hold {
  readonly untilMs: number;
  readonly cause: Outage | "sending";
}

export interface Outbox {
  readonly unsent: readonly UnsentScore[];
  /** Oldest first. */
  readonly sent: readonly SentScore[];
  readonly hold?: Hold;
  /** Tries that have failed in a row. */
  readonly failures: number;
}

export const EMPTY_OUTBOX: Outbox = { unsent: [], sent: [], failures: 0 };

/** Names the leaderboard of a game, whatever the period. */
export function leaderboardKeyOf(
  game: Pick<Replay, "mode" | "options" | "revision" | "daily">,
): string {
  return game.daily ?? rankingOf(game);
}

export function waitingScores({ unsent }: Outbox): UnsentScore[] {
  return unsent.filter(({ refusal }) => !refusal);
}

export function ownReceipts({ sent }: Outbox, leaderboard: string): Receipt[] {
  const own = sent.filter((each) => each.own && each.leaderboard === leaderboard);
  return own.map(({ receipt }) => receipt);
}

export function holdLeftMs({ hold }: Outbox, nowMs: number): number {
  const leftMs = (hold?.untilMs ?? 0) - nowMs;
  return leftMs > 0 && leftMs <= MAX_HOLD_MS ? leftMs : 0;
}

export function withoutUnsent(outbox: Outbox, scoreId: string): Outbox {
  return { ...outbox, unsent: outbox.unsent.filter((score) => score.scoreId !== scoreId) };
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
export function sending(outbox: Outbox, nowMs: number): Outbox {
  return { ...outbox, hold: { untilMs: nowMs + TIMEOUT_MS + FIRST_RETRY_MS, cause: "sending" } };
}

function amended(
  outbox: Outbox,
  { scoreId }: UnsentScore,
  change: Partial<UnsentScore>,
): UnsentScore[] {
  return outbox.unsent.map((each) => each.scoreId === scoreId ? { ...each, ...change } : each);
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
    unsent: amended(outbox, score, { tries: score.tries + 1 }),
    hold: { untilMs: nowMs + delayMs, cause: outage },
    failures: outbox.failures + 1,
  };
}

export function refused(outbox: Outbox, score: UnsentScore, refusal: ApiError): Outbox {
  return { ...outbox, unsent: amended(outbox, score, { refusal }), hold: undefined, failures: 0 };
}

export function entered(outbox: Outbox, score: UnsentScore, receipt: Receipt): Outbox {
  const { scoreId, replay, name } = score;
  const leaderboard = leaderboardKeyOf({ ...replay, daily: receipt.daily });
  const sent = [
    ...outbox.sent.filter((each) => each.scoreId !== scoreId),
    { scoreId, leaderboard, receipt, own: receipt.name === name },
  ];
  const forgotten = leastNeeded(sent.filter((each) => each.leaderboard === leaderboard));
  return {
    unsent: withoutUnsent(outbox, scoreId).unsent,
    sent: sent.filter((each) => each !== forgotten),
    failures: 0,
  };
}

/**
 * Which of one leaderboard's scores to forget, as the server takes only so many ids.
 * One beaten by a later score is the best of no week.
 */
function leastNeeded(sent: SentScore[]): SentScore | undefined {
  if (sent.length <= MAX_OWN_IDS) return undefined;
  const isNeedless = ({ own, receipt }: SentScore, place: number): boolean =>
    !own ||
    sent.slice(place + 1).some((later) => later.own && later.receipt.score > receipt.score);
  // If none is beaten, the first is the best of all time, so the second goes.
  return sent.find(isNeedless) ?? sent[1];
}
