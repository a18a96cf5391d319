import { LEVEL_LIMITS } from "../../engine/binding/tiles/level.ts";

export const KIB = 2 ** 10;
export const MIB = 2 ** 20;
const MINUTE_MS = 60_000;

/** A game with the longest level, each of whose characters may take two bytes in JSON. */
export const MAX_GAME_BYTES = 2 * LEVEL_LIMITS.bytes + 4 * KIB;
/** Of any message but a host's choice of game. */
export const MAX_MESSAGE_BYTES = 64 * KIB;

export const RACE_SECONDS = { min: 5, max: 3600, default: 120 };

/** docs/hosting.md lists these. A client is an address, and may be a whole school. */
export const ROOM_LIMITS = {
  rooms: 1000,
  roomsPerClient: 100,
  watchers: 100,
  sockets: 4500,
  socketsPerClient: 2000,

  // For each client, in a minute.
  newSockets: 6000,
  wrongCodes: 300,
  /** Making a room, choosing its game, starting and locking. */
  changes: 600,
  /** Games of over `MAX_MESSAGE_BYTES`. Reading the longest takes tens of milliseconds in one piece. */
  longLevels: 20,
  replays: 600,

  /** Of all games, levels and replays. */
  memoryBytes: 1024 * MIB,
  /** The time that all games' steps may take each second, as `cost.ts` estimates it. */
  workMs: 500,
  // The shares of both that one round may have, and all of one client's rooms.
  roundShare: 0.5,
  clientShare: 0.5,

  messagesPerSecond: 120,
  /** What has waited on a bad network arrives all at once. */
  messageBurst: 600,
  /** Unsent to one socket, beyond room for its largest messages. */
  backlogBytes: MIB,
  /** Unsent and half received, on all sockets. */
  bufferedBytes: 512 * MIB,

  /** Sockets and rooms are looked after this often. */
  checkMs: 1000,
  // Counted in checks, so that a server which has stalled does not blame its sockets.
  checksForHello: 10,
  checksInSilence: 8,

  countdownMs: 3000,
  /** From the last word of a lost connection until its snake leaves the board. */
  seatKeptMs: 3000,
  /** How late a race's last inputs may arrive, and how far ahead a page's clock may be. */
  raceSlackMs: 1000,
  /** How long after that a race waits for inputs that the server has yet to play. */
  raceBacklogMs: 5000,
  hostAwayMs: MINUTE_MS,
  /** After this long away, a player gives way to a newcomer if the room is full. */
  placeKeptMs: MINUTE_MS,
  emptyRoomMs: 30 * MINUTE_MS,
  /** With people connected, but nobody new and no round. */
  idleRoomMs: 240 * MINUTE_MS,
};

export type RoomLimits = typeof ROOM_LIMITS;

/** What `--rate-limit 0` changes. */
export const NO_CLIENT_LIMITS: Partial<RoomLimits> = {
  roomsPerClient: Infinity,
  socketsPerClient: Infinity,
  newSockets: 0,
  wrongCodes: 0,
  changes: 0,
  longLevels: 0,
  replays: 0,
  clientShare: 1,
};
