import type { Receipt } from "./api.ts";

/** What a device remembers of a game that it entered on a leaderboard. */
export interface SentScore {
  readonly scoreId: string;
  /** The date of a daily challenge, or else the game's ranking. */
  readonly leaderboard: string;
  readonly receipt: Receipt;
  /** False if the very same game had been entered under another name. */
  readonly own: boolean;
}
