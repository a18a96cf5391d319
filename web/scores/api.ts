// What the page and the server say to each other. docs/http.md is the reference.

import type { Replay, ReplayLimits } from "../engine/replay/format.ts";
import type { Setup } from "../engine/setup.ts";
import type { Unranked } from "./admission.ts";
import type { NameFault } from "./names.ts";

/** Relative to the page, which may be in any folder of its host. */
export const API_PATHS = {
  scores: "api/scores",
  replays: "api/replays",
  live: "api/live",
  boards: "api/boards",
  sent: "api/sent",
  rooms: "api/rooms",
  health: "healthz",
};

export const SHARED_REPLAY_LIMITS: ReplayLimits = { steps: 1e6, bytes: 256 * 1024 };
export const PAGE_SIZE = { min: 1, max: 100, default: 10 };
export const MAX_OWN_IDS = 100;

export const PERIODS = ["all", "week"] as const;
export type Period = (typeof PERIODS)[number];

export const RANKED_PLAYERS = ["person", "bot"] as const;
export type RankedPlayer = (typeof RANKED_PLAYERS)[number];

export const KEY_FORM = "32 to 128 characters of ASCII, with no space or control character";

/** A key travels as a bearer token, so it must fit a header. */
export function isKey(value: unknown): value is string {
  return typeof value === "string" && /^[!-~]{32,128}$/.test(value);
}

/** The body of `POST api/scores`. */
export interface Submission {
  name: string;
  replay: Replay;
  /** A secret with which the sender can withdraw the entry. */
  key?: string;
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
  /** With `each=best`: the best entry of its name, whose rank it has. */
  best?: Entry;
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

/** In the answer to `GET api/boards`: a leaderboard on which people play. */
export interface ActiveBoard extends Setup {
  daily?: string;
  /** The number of names on it. */
  total: number;
  leader: Entry;
  /** When it last took an entry, in ISO 8601. */
  enteredAt: string;
}

/** Every refusal's stable code, with its HTTP status. From 429 up, a later try may succeed. */
export const ERROR_STATUSES = {
  "request": 400,
  "setup": 400,
  "name-empty": 400,
  "name-too-long": 400,
  "name-control": 400,
  "name-stacked": 400,
  "replay-unreadable": 400,
  "replay-newer": 400,
  "daily-future": 400,
  "wrong-key": 403,
  "daily-open": 403,
  "origin": 403,
  "not-found": 404,
  "method": 405,
  "room-taken": 409,
  "round-running": 409,
  "removed": 410,
  "too-large": 413,
  "replay-too-long": 413,
  "replay-false": 422,
  "unfinished": 422,
  "pilot": 422,
  "marked": 422,
  "off-menu": 422,
  "negative-score": 422,
  "not-won": 422,
  "too-many-pauses": 422,
  "pilot-copy": 422,
  "seed-taken": 422,
  "daily-mismatch": 422,
  "daily-closed": 422,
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

/** What a device remembers of a game that it entered on a leaderboard. */
export interface SentScore {
  readonly scoreId: string;
  /** The date of a daily challenge, or else the game's ranking. */
  readonly leaderboard: string;
  readonly receipt: Receipt;
  /** False if the very same game had been entered under another name. */
  readonly own: boolean;
  /** The secret that it was sent with. */
  readonly key?: string;
  /** The player has taken it off the leaderboard. */
  readonly withdrawn?: true;
}
