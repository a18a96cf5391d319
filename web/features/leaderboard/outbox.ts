// What a device has sent, or has yet to send, as plain data with plain functions over it.
// It is stored as it is, so any change to these types but a new optional field needs
// an upgrade in `outbox_store.ts`.

import type { Replay } from "../../engine/replay/format.ts";
import { type ApiError, type Receipt, type SentScore, type Submission } from "../../scores/api.ts";
import { foldName } from "../../scores/names.ts";
import { rankingOf } from "../../scores/ranking.ts";
import { type Outage, type OutageError, TIMEOUT_MS } from "./client.ts";

export const MAX_UNSENT = 200;

const FIRST_RETRY_MS = 5000;
const LAST_RETRY_MS = 600_000;
/** A hold further off than this comes of a wrong clock or a wrong header. */
const MAX_HOLD_MS = 86_400_000;
/** A server may still be at work on a try this long after it began. */
const MAY_ARRIVE_FOR_MS = 120_000;

/** A score that the player chose to send, and that is on no leaderboard yet. */
export interface UnsentScore extends Submission {
  readonly scoreId: string;
  readonly tries: number;
  /** A refused score is never sent again, and stays until the player has seen why. */
  readonly refusal?: ApiError;
  /** When its last try began. */
  readonly triedAtMs?: number;
  /** Taken back after a try that may have entered it. It stays until the server has none of it. */
  readonly withdrawn?: true;
  /** It was taken back and had not arrived, but still might. The server is asked again then. */
  readonly recheckAtMs?: number;
  /** Names that it had at earlier tries, whose answers may have been lost. */
  readonly formerNames?: readonly string[];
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
  /** Whether the host had a leaderboard when it last answered. Unknown before the first request. */
  readonly hasLeaderboard?: boolean;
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

export function holdLeftMs({ hold }: Outbox, nowMs: number): number {
  const leftMs = (hold?.untilMs ?? 0) - nowMs;
  return leftMs > 0 && leftMs <= MAX_HOLD_MS ? leftMs : 0;
}

export function withoutUnsent(outbox: Outbox, scoreId: string): Outbox {
  return { ...outbox, unsent: outbox.unsent.filter((score) => score.scoreId !== scoreId) };
}

/** Takes back scores that wait. One that was tried may have arrived, and stays to be recalled. */
export function withdrawn(outbox: Outbox, scoreIds: ReadonlySet<string>): Outbox {
  if (!outbox.unsent.some(({ scoreId }) => scoreIds.has(scoreId))) return outbox;
  const unsent = outbox.unsent.flatMap((score): UnsentScore[] => {
    if (!scoreIds.has(score.scoreId)) return [score];
    return score.triedAtMs !== undefined && !score.refusal ? [{ ...score, withdrawn: true }] : [];
  });
  return { ...outbox, unsent };
}

export function renamed(outbox: Outbox, scoreId: string, name: string): Outbox {
  const isWaiting = waitingScores(outbox).some((score) => score.scoreId === scoreId);
  return isWaiting ? { ...outbox, unsent: amended(outbox, scoreId, { name }) } : outbox;
}

/** Unchanged if the outbox is full. A score that was tried before keeps its key. */
export function withUnsent(outbox: Outbox, scoreId: string, submission: Submission): Outbox {
  const { unsent } = withoutUnsent(outbox, scoreId);
  if (unsent.length >= MAX_UNSENT) return outbox;
  const { key, triedAtMs, formerNames } = unsentOf(outbox, scoreId) ?? {};
  const score = { ...submission, scoreId, tries: 0, key, triedAtMs, formerNames };
  return { ...outbox, unsent: [...unsent, score] };
}

export function unsentOf({ unsent }: Outbox, scoreId: string): UnsentScore | undefined {
  return unsent.find((score) => score.scoreId === scoreId);
}

/** Ends a wait that the page chose itself. One that the server asked for stays. */
export function withRetryNow(outbox: Outbox): Outbox {
  const { hold } = outbox;
  if (hold?.cause !== "absent" && hold?.cause !== "unreachable") return outbox;
  return { ...outbox, hold: { ...hold, untilMs: 0 } };
}

function restLeftMs({ refusal, recheckAtMs = 0 }: UnsentScore, nowMs: number): number {
  const leftMs = recheckAtMs - nowMs;
  return refusal ? Infinity : leftMs > 0 && leftMs <= MAY_ARRIVE_FOR_MS ? leftMs : 0;
}

/** How long until a score is due. Infinity if none will be. */
export function dueInMs(outbox: Outbox, nowMs: number): number {
  const soonestMs = Math.min(...outbox.unsent.map((score) => restLeftMs(score, nowMs)));
  return Math.max(holdLeftMs(outbox, nowMs), soonestMs);
}

/** The score to send or recall now: the least tried, so that one that always fails holds up no other. */
export function dueScore(outbox: Outbox, nowMs: number): UnsentScore | undefined {
  if (holdLeftMs(outbox, nowMs) > 0) return undefined;
  const due = outbox.unsent.filter((score) => restLeftMs(score, nowMs) === 0);
  return due.sort((a, b) => a.tries - b.tries)[0];
}

/** Keeps other tabs off while one sends. It runs out, in case that tab is closed. */
export function sending(outbox: Outbox, score: UnsentScore, nowMs: number): Outbox {
  const { scoreId, name, key, formerNames = [], withdrawn } = score;
  const tried = { key, triedAtMs: nowMs, formerNames: [...new Set([...formerNames, name])] };
  return {
    ...outbox,
    unsent: amended(outbox, scoreId, withdrawn ? {} : tried),
    hold: { untilMs: nowMs + TIMEOUT_MS + FIRST_RETRY_MS, cause: "sending" },
  };
}

function amended(outbox: Outbox, scoreId: string, change: Partial<UnsentScore>): UnsentScore[] {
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
    unsent: amended(outbox, score.scoreId, { tries: score.tries + 1 }),
    hold: { untilMs: nowMs + delayMs, cause: outage },
    failures: outbox.failures + 1,
    hasLeaderboard: outage !== "absent" && outbox.hasLeaderboard,
  };
}

function answered(outbox: Outbox): Outbox {
  return { ...outbox, hold: undefined, failures: 0, hasLeaderboard: true };
}

export function refused(outbox: Outbox, { scoreId }: UnsentScore, refusal: ApiError): Outbox {
  if (unsentOf(outbox, scoreId)?.withdrawn) return answered(withoutUnsent(outbox, scoreId));
  return answered({ ...outbox, unsent: amended(outbox, scoreId, { refusal }) });
}

function isSameEntry(a: Receipt, b: Receipt): boolean {
  return a.id === b.id && a.playedAt === b.playedAt;
}

function withSent(outbox: Outbox, score: UnsentScore, receipt: Receipt): Outbox {
  const { scoreId, replay, name, formerNames = [] } = score;
  const leaderboard = leaderboardKeyOf({ ...replay, daily: receipt.daily });
  const own = [name, ...formerNames].map(foldName).includes(foldName(receipt.name));
  // The same game sent twice is one entry, which keeps the first key.
  const { key } = outbox.sent.find((each) => isSameEntry(each.receipt, receipt)) ?? score;
  const others = outbox.sent.filter((each) => each.scoreId !== scoreId);
  const sent = [...others, { scoreId, leaderboard, receipt, own, key }];
  return { ...withoutUnsent(outbox, scoreId), sent };
}

/** If it was taken back meanwhile, it stays to be recalled, and nothing more can arrive. */
export function entered(outbox: Outbox, score: UnsentScore, receipt: Receipt): Outbox {
  if (!unsentOf(outbox, score.scoreId)?.withdrawn) {
    return answered(withSent(outbox, score, receipt));
  }
  return answered({ ...outbox, unsent: amended(outbox, score.scoreId, { triedAtMs: -Infinity }) });
}

export function entryWithdrawn(outbox: Outbox, receipt: Receipt): Outbox {
  const sent = outbox.sent.map((each): SentScore =>
    isSameEntry(each.receipt, receipt) ? { ...each, withdrawn: true } : each
  );
  return { ...outbox, sent };
}

/** After asking for a score that was taken back. `deleted` is the entry that it had made, if any. */
export function recalled(
  outbox: Outbox,
  score: UnsentScore,
  deleted: Receipt | undefined,
  nowMs: number,
): Outbox {
  const { scoreId, triedAtMs = -Infinity } = score;
  if (deleted) return answered(entryWithdrawn(withSent(outbox, score, deleted), deleted));
  // The player may have chosen to send it after all.
  if (!unsentOf(outbox, scoreId)?.withdrawn) return answered(outbox);
  const recheckAtMs = triedAtMs + MAY_ARRIVE_FOR_MS;
  if (recheckAtMs <= nowMs || triedAtMs > nowMs) return answered(withoutUnsent(outbox, scoreId));
  return answered({ ...outbox, unsent: amended(outbox, scoreId, { recheckAtMs }) });
}
