// What a page and a server say to each other in a room, over a WebSocket at `api/rooms/CODE/socket`.
// Messages are JSON text, but for Party's steps, which are the binary frames of `step_frames.ts`.

import type { InputName } from "../engine/binding/inputs.ts";
import type { Replay } from "../engine/replay/format.ts";
import type { Setup } from "../engine/setup.ts";

/** Any change to a message, or to a rule of a game, raises it. A page with another is told to reload. */
export const PROTOCOL_VERSION = 1;

export const ROOM_CODE = /^[A-Z0-9]{4,8}$/;
export const MOST_PLAYERS = 100;

export type RoomPhase = "lobby" | "playing" | "over";

/** What a room plays: Party, or a race in any other game. */
export interface RoomGame extends Setup {
  readonly race?: { readonly seconds: number; readonly tries: "one" | "any" };
}

export interface RoomPlayer {
  /** Public, and never used again in this room. */
  readonly id: number;
  readonly name: string;
  readonly connected: boolean;
  readonly isHost: boolean;
  /** In this round of Party. A player who has none watches until the next. */
  readonly seat?: number;
  /** What their seat had scored under someone who has left. The seat keeps it, but `score` does not count it. */
  readonly seatScoreBefore?: number;
  /** In this round, or the last. During Party it is not sent again, as every page plays the game. */
  readonly score: number;
  /** In a race of one try, whether it is spent. */
  readonly finished?: boolean;
  /** Each round earns one, and one more for each player beaten. */
  readonly points: number;
}

export interface RoomState {
  readonly phase: RoomPhase;
  readonly locked: boolean;
  /** Party has the option `players` only if the host gave it. */
  readonly game: RoomGame;
  /** The rounds that have been started. */
  readonly rounds: number;
}

export interface Round {
  /** From 1. Messages about another round are dropped. */
  readonly number: number;
  /** With Party's seats filled in. */
  readonly game: RoomGame;
  readonly seed: number;
  /**
   * On the server's clock, after a countdown. Party's step `n` is played `n - 1` intervals later, but
   * for the first, which only empties the seats that nobody has, and is played at once.
   */
  readonly startAtMs: number;
  /**
   * What has been played: all of Party so far, or in a race this player's present try. A page that
   * joins late, comes back or finds that its hash differs catches up by playing it.
   */
  readonly played?: Replay;
  /** In Party, the seats that the guess for the next step has boosting. */
  readonly boosting?: readonly number[];
  /** In a race, the number of that try, from 1. */
  readonly try?: number;
}

export type ToServer =
  | {
    /** The first message of each connection. Without a name it only watches. */
    type: "hello";
    version: number;
    name?: string;
    /** A secret of the page's choosing, 32 to 128 characters. It gives the same player back. */
    playerKey?: string;
    hostKey?: string;
  }
  | { type: "ping"; sentAtMs: number }
  /** Party. A turn is for that step alone; `+boost` lasts until an input without it. A late one takes the next free step. */
  | { type: "input"; round: number; step: number; input: InputName }
  /** A race: the inputs that follow step `from` of a try, as in a replay. A higher `try` starts anew. */
  | { type: "played"; round: number; try: number; from: number; inputs: string }
  /** Asks for the `round` message again. */
  | { type: "catch-up" }
  | { type: "leave" }
  // The rest are a host's.
  | { type: "choose"; game: RoomGame }
  | { type: "start" }
  | { type: "stop" }
  | { type: "lock"; locked: boolean }
  | { type: "remove"; player: number };

/** Why a message or a connection is refused. The page has its own words for each. */
export type RoomRefusal =
  | "version"
  | "no-room"
  | "locked"
  | "full"
  | "name"
  | "name-taken"
  | "removed"
  | "replaced"
  | "not-host"
  | "bad-message"
  | "bad-game"
  | "too-fast"
  | "too-slow"
  | "too-many-tries"
  | "busy"
  | "idle"
  | "stopping";

export type ToPage =
  | {
    type: "welcome";
    /** This connection's player. A watcher has none. */
    you?: number;
    isHost: boolean;
    room: RoomState;
    players: RoomPlayer[];
    /** Where other machines can open the page. Only a host that is on the server's own machine is told. */
    addresses?: string[];
  }
  | { type: "pong"; sentAtMs: number; serverMs: number }
  | { type: "room"; room: RoomState }
  /** Only those who have changed, gathered over a moment. */
  | { type: "players"; changed: RoomPlayer[]; gone: number[] }
  /** To a player who has been made host, and needs a key of their own. */
  | { type: "host"; hostKey: string }
  | { type: "round"; round: Round }
  /** To watchers of a race: the leader's inputs. With `from` 0, another try or player is shown. */
  | { type: "leader"; round: number; player: number; from: number; inputs: string }
  /** If it is `final`, the socket closes and the page must not connect again by itself. */
  | { type: "refused"; code: RoomRefusal; message: string; final: boolean };
