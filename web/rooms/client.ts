import { newPlayerKey, type RoomAddress } from "./address.ts";
import { Connection, type Quality } from "./connection.ts";
import {
  PROTOCOL_VERSION,
  type RoomPlayer,
  type RoomRefusal,
  type RoomState,
  type Round,
  type ToPage,
  type ToServer,
} from "./protocol.ts";
import type { ServerClock } from "./server_clock.ts";

/** Who connects. Without a name it only watches, or runs the room. */
export interface Identity {
  readonly name?: string;
  /** A new one if left out. */
  readonly playerKey?: string;
  readonly hostKey?: string;
}

/** The server's messages, Party's steps, and changes of the connection's quality. */
export type RoomEvent = ToPage | { type: "step"; frame: Uint8Array } | { type: "quality" };

/** A room that is made again counts its rounds from 1 again. */
export function isSameRound(round: Round, other: Round | undefined): boolean {
  return round.number === other?.number && round.seed === other.seed;
}

export class RoomRefusedError extends Error {
  constructor(readonly code: RoomRefusal, message: string) {
    super(message);
  }
}

/**
 * One person's or program's place in a room, and what it knows of the room. It has no DOM.
 *
 * @example
 * const client = new RoomClient(parseRoomLink(link), { name: "Ada" });
 * await client.until(() => client.room?.phase === "over");
 */
export class RoomClient {
  /** Missing until the server's welcome. */
  room: RoomState | undefined;
  readonly players = new Map<number, RoomPlayer>();
  /** The present round, or the last that this client saw. */
  round: Round | undefined;
  isHost = false;
  /** Where other machines can open the page, if the server has said. */
  addresses: readonly string[] | undefined;
  /** Why the server ended the connection for good. */
  refusal: RoomRefusedError | undefined;
  #you: number | undefined;
  #identity: Identity;
  readonly #connection: Connection;
  readonly #listeners = new Set<(event: RoomEvent) => void>();

  constructor(readonly address: RoomAddress, identity: Identity = {}) {
    this.#identity = { ...identity, playerKey: identity.playerKey ?? newPlayerKey() };
    this.#connection = new Connection(address, {
      onOpen: () => this.#greet(),
      onMessage: (message) => this.#receive(message),
      onStep: (frame) => this.#tell({ type: "step", frame }),
      onQuality: () => this.#tell({ type: "quality" }),
    });
  }

  get you(): RoomPlayer | undefined {
    return this.players.get(this.#you!);
  }

  get clock(): ServerClock {
    return this.#connection.clock;
  }

  get quality(): Quality {
    return this.#connection.quality;
  }

  /** False if there is no connection just now. */
  send(message: ToServer): boolean {
    return this.#connection.send(message);
  }

  /** Tells of each event, once it is taken in, until the function returned is called. */
  listen(listener: (event: RoomEvent) => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  /** Settles once `isSo` holds. Throws a `RoomRefusedError` if the server ends the connection first. */
  until(isSo: () => unknown): Promise<void> {
    return new Promise((resolve, reject) => {
      const check = (): void => {
        if (isSo()) resolve();
        else if (this.refusal) reject(this.refusal);
        else return;
        stop();
      };
      const stop = this.listen(check);
      check();
    });
  }

  /** The player keeps its seat and score, for a client with the same key. */
  close(): void {
    this.#listeners.clear();
    this.#connection.close();
  }

  /** Gives the seat up, and closes. */
  leave(): void {
    this.send({ type: "leave" });
    this.close();
  }

  #greet(): void {
    const { name, playerKey, hostKey } = this.#identity;
    const player = name === undefined ? {} : { name, playerKey };
    this.send({ type: "hello", version: PROTOCOL_VERSION, ...player, hostKey });
  }

  #receive(message: ToPage): void {
    switch (message.type) {
      case "welcome":
        this.#you = message.you;
        this.isHost = message.isHost;
        this.addresses = message.addresses;
        this.room = message.room;
        this.players.clear();
        for (const player of message.players) this.players.set(player.id, player);
        break;
      case "room":
        this.room = message.room;
        break;
      case "players":
        for (const player of message.changed) this.players.set(player.id, player);
        for (const id of message.gone) this.players.delete(id);
        break;
      case "host":
        this.isHost = true;
        this.#identity = { ...this.#identity, hostKey: message.hostKey };
        break;
      case "round":
        this.round = message.round;
        break;
      case "refused":
        if (!message.final) break;
        this.refusal = new RoomRefusedError(message.code, message.message);
        this.#connection.close();
    }
    this.#tell(message);
  }

  /** A listener that is added on hearing of an event does not hear of it too. */
  #tell(event: RoomEvent): void {
    for (const listener of [...this.#listeners]) listener(event);
  }
}
