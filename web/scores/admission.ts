// Which games a shared leaderboard takes, as far as page and server can both tell.
// web/server/admission.ts has the whole list.

import { catalog } from "../engine/catalog.ts";
import { DAY_MS } from "../engine/daily.ts";
import { isOnMenu } from "../engine/menu.ts";
import type { Replay } from "../engine/replay/format.ts";

/** What a game declares, with as much of its setup as ranking depends on. */
export type DeclaredGame = Pick<
  Replay,
  "mode" | "options" | "player" | "marks" | "daily" | "pauses" | "score"
>;

export const FREE_PAUSES = 3;
export const PLAY_FOR_A_PAUSE_MS = 60_000;

/** A game begun before midnight can be finished, and one played offline can still arrive. */
const DAY_CLOSES_AFTER_MS = 6 * 3_600_000;

export function allowedPauses(playedMs: number): number {
  return Math.max(FREE_PAUSES, Math.floor(playedMs / PLAY_FOR_A_PAUSE_MS));
}

export function closingMsOf(day: string): number {
  return Date.parse(day) + DAY_MS + DAY_CLOSES_AFTER_MS;
}

/** An open day takes entries, and keeps their replays secret. */
export function isOpenDay(day: string, nowMs: number): boolean {
  return nowMs < closingMsOf(day);
}

/** By the code of the refusal, whether a game that lasted `playedMs` breaks the rule. */
const RULES = {
  "pilot": ({ player }) => player === "pilot",
  "marked": ({ player, marks }) => player === "person" && !!marks?.length,
  "off-menu": (game) => !game.daily && !isOnMenu(game),
  "negative-score": ({ score }) => score < 0,
  "not-won": ({ mode, score }) => !!catalog[mode].isRace && score === 0,
  "too-many-pauses": ({ player, pauses = 0 }, playedMs) =>
    player === "person" && pauses > allowedPauses(playedMs),
} satisfies Record<string, (game: DeclaredGame, playedMs: number) => boolean>;

/** Why a legal game is on no shared leaderboard. */
export type Unranked = keyof typeof RULES;

/** The first rule that a game breaks. Without its length, its pauses are not held against it. */
export function whyUnranked(game: DeclaredGame, playedMs = Infinity): Unranked | undefined {
  return (Object.keys(RULES) as Unranked[]).find((code) => RULES[code](game, playedMs));
}

/** Why a game that is sent now would be refused. */
export function whyRefused(
  game: DeclaredGame,
  playedMs: number,
  nowMs: number,
): Unranked | "daily-closed" | undefined {
  const isLate = game.daily && !isOpenDay(game.daily, nowMs);
  return whyUnranked(game, playedMs) ?? (isLate ? "daily-closed" : undefined);
}
