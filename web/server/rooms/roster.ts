import { MOST_PLAYERS, type RoomPlayer } from "../../rooms/protocol.ts";
import { checkName, foldName, NAME_FAULT_REASONS } from "../../scores/names.ts";
import { digestOf } from "../digests.ts";
import type { Connection } from "./connection.ts";
import type { RoomLimits } from "./limits.ts";
import { RoomError } from "./room_error.ts";

const MOST_BANS = 1000;

export interface Player {
  readonly id: number;
  readonly name: string;
  readonly foldedName: string;
  /** Only digests are kept and compared, so the time that takes tells nothing of a key. */
  readonly keyDigest: string | undefined;
  connection?: Connection;
  /** When their last connection was last heard. */
  lostAtMs: number;
  /** Of the host's key that they last showed. */
  hostKeyDigest?: string;
  points: number;
  /** The number of the last round in which they had a seat. */
  seatedInRound: number;
  /** Their part in this round, or the last. */
  result: Pick<RoomPlayer, "seat" | "seatScoreBefore" | "score" | "finished">;
}

export function describePlayer(player: Player): RoomPlayer {
  const { id, name, connection, hostKeyDigest, result, points } = player;
  return { id, name, connected: !!connection, isHost: !!hostKeyDigest, ...result, points };
}

/** A room's players, in the order in which they came, and what pages have yet to hear of them. */
export class Roster {
  readonly #limits: RoomLimits;
  readonly #players = new Map<number, Player>();
  /** The keys and names of those who were removed. An address may be a whole class's. */
  readonly #bans = new Set<string>();
  readonly #changed = new Set<Player>();
  #gone: number[] = [];
  #lastId = 0;

  constructor(limits: RoomLimits, readonly onChange: () => void) {
    this.#limits = limits;
  }

  get all(): Player[] {
    return [...this.#players.values()];
  }

  get connected(): Player[] {
    return this.all.filter((player) => player.connection);
  }

  withId(id: number): Player | undefined {
    return this.#players.get(id);
  }

  withKey(key: string | undefined): Player | undefined {
    const digest = key && digestOf(key);
    return digest ? this.all.find((player) => player.keyDigest === digest) : undefined;
  }

  /** A newcomer, who is yet to be added. Throws if they cannot be. */
  checkNewcomer(typedName: string, key: string | undefined): Player {
    const checked = checkName(typedName);
    if ("fault" in checked) throw new RoomError("name", NAME_FAULT_REASONS[checked.fault]);
    const [foldedName, keyDigest] = [foldName(checked.name), key && digestOf(key)];
    if (this.#bans.has(`key ${keyDigest}`) || this.#bans.has(`name ${foldedName}`)) {
      throw new RoomError("removed", "the host has removed you from this room");
    }
    if (this.all.some((player) => player.foldedName === foldedName)) {
      throw new RoomError("name-taken", "someone in this room has that name; choose another");
    }
    return {
      id: ++this.#lastId,
      name: checked.name,
      foldedName,
      keyDigest,
      lostAtMs: 0,
      points: 0,
      seatedInRound: 0,
      result: { score: 0 },
    };
  }

  /** Who must go to make a place, if anyone must. Throws if nobody can. */
  whoGivesWay(): Player | undefined {
    if (this.#players.size < MOST_PLAYERS) return undefined;
    const longAgoMs = performance.now() - this.#limits.placeKeptMs;
    const [longestAway] = this.all
      .filter(({ connection, lostAtMs }) => !connection && lostAtMs < longAgoMs)
      .sort((a, b) => a.lostAtMs - b.lostAtMs);
    if (longestAway) return longestAway;
    throw new RoomError("full", `the room is full; it takes ${MOST_PLAYERS} players`);
  }

  add(player: Player): void {
    this.#players.set(player.id, player);
    this.noteChange(player);
  }

  delete(player: Player): void {
    this.#players.delete(player.id);
    this.#changed.delete(player);
    this.#gone.push(player.id);
    this.onChange();
  }

  /** The name of one who is away stays free, so that removing them lets them in from another device. */
  ban({ keyDigest, foldedName, connection }: Player): void {
    if (keyDigest) this.#bans.add(`key ${keyDigest}`);
    if (connection) this.#bans.add(`name ${foldedName}`);
    for (const oldest of this.#bans) {
      if (this.#bans.size <= MOST_BANS) break;
      this.#bans.delete(oldest);
    }
  }

  noteChange(player: Player): void {
    if (!this.#players.has(player.id)) return;
    this.#changed.add(player);
    this.onChange();
  }

  takeChanges(): { changed: RoomPlayer[]; gone: number[] } | undefined {
    const changes = { changed: [...this.#changed].map(describePlayer), gone: this.#gone };
    this.#changed.clear();
    this.#gone = [];
    return changes.changed.length + changes.gone.length > 0 ? changes : undefined;
  }

  clearScores(players: readonly Player[]): void {
    for (const player of players) {
      player.result = { ...player.result, score: 0 };
      this.noteChange(player);
    }
  }

  /** Each who took part earns a point, and one for everyone they beat. */
  awardPoints(contenders: readonly Player[]): void {
    for (const player of contenders) {
      const beaten = contenders.filter(({ result }) => result.score < player.result.score);
      player.points += 1 + beaten.length;
      this.noteChange(player);
    }
  }
}
