// What the page and the server say to each other. docs/http.md is the reference.

import { isOnMenu } from "../engine/menu.ts";
import type { Replay, ReplayLimits } from "../engine/replay/format.ts";
import type { Setup } from "../engine/setup.ts";
import type { NameFault } from "./names.ts";

/** Relative to the page, which may be in any folder of its host. */
export const API_PATHS = { scores: "api/scores", replays: "api/replays", health: "healthz" };

export const SHARED_REPLAY_LIMITS: ReplayLimits = { steps: 1e6, bytes: 256 * 1024 };
export const PAGE_SIZE = { min: 1, max: 100, default: 10 };
export const MAX_OWN_IDS = 100;

export const PERIODS = ["all", "week"] as const;
export type Period = (typeof PERIODS)[number];

export const RANKED_PLAYERS = ["person", "bot"] as const;
export type RankedPlayer = (typeof RANKED_PLAYERS)[number];

/** The body of `POST api/scores`. */
export interface Submission {
  name: string;
  replay: Replay;
}

export interface Entry {
  id: number;
  /** One more than the number of higher scores on the leaderboard, so equal scores share a rank. */
  rank: number;
  name: string;
  score: number;
  /** When the server accepted it, in ISO 8601. */
  playedAt: string;
}

/** The answer to a submission. Its rank is that of all time, or of its daily challenge. */
export interface Receipt extends Entry {
  player: RankedPlayer;
  daily?: string;
}

/** The answer to `GET api/scores/ID`: an entry with its game, and its rank as of now. */
export interface CurrentEntry extends Receipt, Setup {
  revision: number;
  /** The number of entries on the leaderboard that `rank` refers to. */
  total: number;
}

/** The answer to `GET api/scores`. */
export interface LeaderboardPage {
  entries: Entry[];
  /** Send it back as the parameter `next` for the following page. Null on the last. */
  next: string | null;
  /** The number of entries on the whole leaderboard. */
  total: number;
  /** If the parameter `own` listed ids: the best of them on this leaderboard, or null if none is. */
  own?: Entry | null;
}

/** Why a legal game is on no shared leaderboard. */
export type Unranked = "pilot" | "marked" | "off-menu" | "negative-score";

/** Every refusal's stable code, with its HTTP status. From 429 up, a later try may succeed. */
export const ERROR_STATUSES = {
  "request": 400,
  "setup": 400,
  "name-empty": 400,
  "name-too-long": 400,
  "name-control": 400,
  "replay-unreadable": 400,
  "replay-newer": 400,
  "daily-future": 400,
  "not-found": 404,
  "method": 405,
  "removed": 410,
  "replay-too-long": 413,
  "replay-false": 422,
  "unfinished": 422,
  "pilot": 422,
  "marked": 422,
  "off-menu": 422,
  "negative-score": 422,
  "daily-mismatch": 422,
  "rate-limited": 429,
  "internal": 500,
  "busy": 503,
  "unavailable": 503,
} as const satisfies Record<Unranked | `name-${NameFault}`, number> & Record<string, number>;

export type ApiErrorCode = keyof typeof ERROR_STATUSES;

/** The body of every refusal: a sentence in English, and a code to translate. */
export interface ApiError {
  error: string;
  code: ApiErrorCode;
}

/** The replay if it fits the server's limits, if need be without `early`, which only paces playback. */
export function fitForSharing(replay: Replay): Replay | undefined {
  const { steps, bytes } = SHARED_REPLAY_LIMITS;
  const { early: _, ...evenlyPaced } = replay;
  return [replay, evenlyPaced]
    .find((each) => each.steps <= steps && JSON.stringify(each).length <= bytes);
}

/** Why the server would not rank a finished game, as far as that shows without playing it. */
export function whyUnranked(replay: Replay): Unranked | undefined {
  if (replay.player === "pilot") return "pilot";
  if (replay.player === "person" && replay.marks?.length) return "marked";
  if (!replay.daily && !isOnMenu(replay)) return "off-menu";
  if (replay.score < 0) return "negative-score";
}

/** What a device remembers of a game that it entered on a leaderboard. */
export interface SentScore {
  readonly scoreId: string;
  /** The date of a daily challenge, or else the game's ranking. */
  readonly leaderboard: string;
  readonly receipt: Receipt;
  /** False if the very same game had been entered under another name. */
  readonly own: boolean;
}
