// One round of a match, as storage knows it.

import type { Game } from "../engine/game.ts";
import type { Declarations, Replay } from "../engine/replay/format.ts";
import { marksOf, type Score } from "./ranking.ts";

/** A round as it ended, or as it stands. */
export interface Ending extends Omit<Score, "name" | "hasReplay"> {
  /** It has none if it outgrew a replay's limits. */
  readonly replay?: Replay;
}

/** A round part of the way through. */
export interface Interrupted {
  readonly id: string;
  readonly replay: Replay;
  /** The match's `playedMs` at its last step. */
  readonly lastStepAtMs: number;
}

/** 64 random bits, so that backups from any number of devices can be joined. */
export function newRoundId(): string {
  return crypto.getRandomValues(new BigUint64Array(1))[0].toString(36);
}

export function endingOf(id: string, game: Game, declarations: Declarations): Ending {
  return {
    id,
    mode: game.mode,
    options: game.options,
    revision: game.revision,
    score: game.score,
    playedAtMs: Date.now(),
    marks: marksOf(declarations),
    daily: declarations.daily,
    ...(game.status === "running" && { unfinished: true }),
    replay: game.hasReplay ? game.replay(declarations) : undefined,
  };
}
