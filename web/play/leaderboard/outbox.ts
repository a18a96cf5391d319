// What a device has sent, or has yet to send, as plain data with plain functions over it.

import type { Replay } from "../../engine/replay/format.ts";
import { type ApiError, MAX_OWN_IDS, type Receipt, type Submission } from "../../scores/api.ts";
import { boardOf } from "../../scores/ranking.ts";
import { type Outage, type OutageError, TIMEOUT_MS } from "./client.ts";

export const MAX_LETTERS = 200;

const FIRST_RETRY_MS = 5000;
const LAST_RETRY_MS = 600_000;
/** A hold further off than this comes of a wrong clock or a wrong header. */
const MAX_HOLD_MS = 86_400_000;

/** A score that the player chose to send, and that is on no board yet. */
export interface Letter extends Submission {
  readonly scoreId: string;
  readonly tries: number;
  /** A refused letter is never sent again, and stays until the player has seen why. */
  readonly refusal?: ApiError;
}

export interface Delivery {
  readonly scoreId: string;
  readonly board: string;
  readonly receipt: Receipt;
  /** False if the very same game had been entered under another name. */
  readonly own: boolean;
}

/** While this lasts, no tab sends anything. */
export interface Hold {
  readonly untilMs: number;
  readonly cause: Outage | "sending";
}

export interface Ledger {
  readonly letters: readonly Letter[];
  /** Oldest first. */
  readonly deliveries: readonly Delivery[];
  readonly hold?: Hold;
  /** In a row. */
  readonly failures: number;
}

export const EMPTY_LEDGER: Ledger = { letters: [], deliveries: [], failures: 0 };

/** Names the shared board of a game, whatever the period. */
export function leaderboardKeyOf(
  game: Pick<Replay, "mode" | "options" | "revision" | "daily">,
): string {
  return game.daily ?? boardOf(game);
}

export function waitingLetters({ letters }: Ledger): Letter[] {
  return letters.filter(({ refusal }) => !refusal);
}

export function ownReceipts({ deliveries }: Ledger, board: string): Receipt[] {
  return deliveries.filter((each) => each.own && each.board === board).map((each) => each.receipt);
}

export function holdLeftMs({ hold }: Ledger, nowMs: number): number {
  const leftMs = (hold?.untilMs ?? 0) - nowMs;
  return leftMs > 0 && leftMs <= MAX_HOLD_MS ? leftMs : 0;
}

export function withoutLetter(ledger: Ledger, scoreId: string): Ledger {
  return { ...ledger, letters: ledger.letters.filter((letter) => letter.scoreId !== scoreId) };
}

/** Unchanged if the outbox is full. */
export function withLetter(ledger: Ledger, scoreId: string, submission: Submission): Ledger {
  const { letters } = withoutLetter(ledger, scoreId);
  if (letters.length >= MAX_LETTERS) return ledger;
  return { ...ledger, letters: [...letters, { ...submission, scoreId, tries: 0 }] };
}

/** Ends a wait that the page chose itself. One that the server asked for stays. */
export function hurried(ledger: Ledger): Ledger {
  const { hold } = ledger;
  if (hold?.cause !== "absent" && hold?.cause !== "unreachable") return ledger;
  return { ...ledger, hold: { ...hold, untilMs: 0 } };
}

/** The letter to send now: the least tried, so that one that always fails holds up no other. */
export function dueLetter(ledger: Ledger, nowMs: number): Letter | undefined {
  if (holdLeftMs(ledger, nowMs) > 0) return undefined;
  return waitingLetters(ledger).sort((a, b) => a.tries - b.tries)[0];
}

/** Keeps other tabs off while one sends. It runs out, in case that tab is closed. */
export function sending(ledger: Ledger, nowMs: number): Ledger {
  return { ...ledger, hold: { untilMs: nowMs + TIMEOUT_MS + FIRST_RETRY_MS, cause: "sending" } };
}

function amended(ledger: Ledger, { scoreId }: Letter, change: Partial<Letter>): Letter[] {
  return ledger.letters.map((each) => each.scoreId === scoreId ? { ...each, ...change } : each);
}

export function postponed(
  ledger: Ledger,
  letter: Letter,
  { outage, retryAfterMs }: OutageError,
  nowMs: number,
): Ledger {
  const backOffMs = Math.min(LAST_RETRY_MS, FIRST_RETRY_MS * 2 ** ledger.failures);
  const ownDelayMs = outage === "absent" ? LAST_RETRY_MS : backOffMs;
  const delayMs = Math.min(MAX_HOLD_MS, Math.max(1000, retryAfterMs ?? ownDelayMs));
  return {
    ...ledger,
    letters: amended(ledger, letter, { tries: letter.tries + 1 }),
    hold: { untilMs: nowMs + delayMs, cause: outage },
    failures: ledger.failures + 1,
  };
}

export function refused(ledger: Ledger, letter: Letter, refusal: ApiError): Ledger {
  return { ...ledger, letters: amended(ledger, letter, { refusal }), hold: undefined, failures: 0 };
}

export function delivered(ledger: Ledger, letter: Letter, receipt: Receipt): Ledger {
  const { scoreId, replay, name } = letter;
  const board = leaderboardKeyOf({ ...replay, daily: receipt.daily });
  const deliveries = [
    ...ledger.deliveries.filter((each) => each.scoreId !== scoreId),
    { scoreId, board, receipt, own: receipt.name === name },
  ];
  const forgotten = leastNeeded(deliveries.filter((each) => each.board === board));
  return {
    letters: withoutLetter(ledger, scoreId).letters,
    deliveries: deliveries.filter((each) => each !== forgotten),
    failures: 0,
  };
}

/** The server takes only so many ids. One beaten by a later score is the best of no week. */
function leastNeeded(onBoard: Delivery[]): Delivery | undefined {
  if (onBoard.length <= MAX_OWN_IDS) return undefined;
  const isBeaten = ({ own, receipt }: Delivery, place: number): boolean =>
    !own ||
    onBoard.slice(place + 1).some((later) => later.own && later.receipt.score > receipt.score);
  // If none is, the first is the best of all time.
  return onBoard.find(isBeaten) ?? onBoard[1];
}
