import type { Socket } from "node:net";
// @ts-types="@types/ws"
import type { WebSocket } from "ws";
import { RateLimit } from "../http/rate_limit.ts";
import { Refusal } from "../refusal.ts";
import { Connection, type ConnectionParts } from "./connection.ts";
import { MAX_MESSAGE_BYTES } from "./limits.ts";
import { type MessageOf, readMessage } from "./messages.ts";
import type { Room } from "./room.ts";
import { asRoomError, RoomError } from "./room_error.ts";
import type { Rooms } from "./rooms.ts";

/** Choices and starts that one connection may have waiting. */
const MOST_UNDER_WAY = 8;

/** What everyone in the room must be told of, and may be costly. */
const CHANGES = ["choose", "start", "lock"];

/** Who has opened a socket, and to what. */
export interface Caller {
  readonly address: string;
  readonly client: string;
  readonly code: string;
  /** The server's, if the caller may know them as a host. */
  readonly addresses?: () => string[];
}

interface Visitor extends Caller {
  readonly connection: Connection;
  room?: Room;
  underWay: number;
}

/** Every open socket. It leads each to its room, and turns what goes wrong into refusals. */
export class Sockets {
  readonly #rooms: Rooms;
  readonly #parts: ConnectionParts;
  readonly #newSockets: RateLimit;
  readonly #open = new Set<Connection>();
  readonly #countOf = new Map<string, number>();

  constructor(rooms: Rooms) {
    this.#rooms = rooms;
    this.#parts = { limits: rooms.limits, scheduler: rooms.scheduler, buffered: { bytes: 0 } };
    this.#newSockets = new RateLimit(rooms.limits.newSockets, "new connections");
  }

  /** A browser cannot read why a handshake failed, so even a socket past a limit is opened, and told. */
  accept(socket: WebSocket, wire: Socket, caller: Caller): void {
    const connection = new Connection(socket, wire, this.#parts, {
      onMessage: (text) => this.#take(visitor, text),
      onEnd: (reason) => this.#forget(visitor, reason),
    });
    const visitor: Visitor = { ...caller, connection, underWay: 0 };
    const ofClient = (this.#countOf.get(caller.client) ?? 0) + 1;
    this.#countOf.set(caller.client, ofClient);
    this.#open.add(connection);
    const { sockets, socketsPerClient } = this.#rooms.limits;
    try {
      this.#newSockets.take(caller.client);
      if (this.#open.size > sockets || ofClient > socketsPerClient) {
        throw new RoomError("busy", "too many connections are open; try again later");
      }
    } catch (error) {
      connection.end(this.#refusalOf(error), { final: false });
    }
  }

  /** Tells everyone that the server is stopping. */
  close(): void {
    const reason = new RoomError("stopping", "the server is stopping, and its rooms end with it");
    this.#rooms.close(reason);
    for (const connection of this.#open) connection.end(reason);
  }

  #take(visitor: Visitor, text: string): void {
    const { connection, room, client } = visitor;
    let isWellFormed = false;
    try {
      const isLong = text.length > MAX_MESSAGE_BYTES;
      // Before it is parsed, which is costly too.
      if (isLong) this.#rooms.longLevels.take(client);
      const message = readMessage(text);
      if (message.type === "hello" && !room) return this.#greet(visitor, message);
      if (message.type === "hello" || (!room && message.type !== "ping")) {
        throw new RoomError("bad-message", "a connection begins with hello, and says it once");
      }
      if (isLong && message.type !== "choose") {
        throw new RoomError("bad-message", `a message may have at most ${MAX_MESSAGE_BYTES} bytes`);
      }
      isWellFormed = true;
      if (message.type === "ping") {
        const { sentAtMs } = message;
        return connection.send({ type: "pong", sentAtMs, serverMs: performance.now() });
      }
      if (visitor.underWay >= MOST_UNDER_WAY) {
        throw new RoomError("too-fast", "earlier commands are still under way");
      }
      if (connection.isHost && CHANGES.includes(message.type)) {
        this.#rooms.changes.take(client);
      }
      const doing = room!.take(connection, message);
      if (!doing) return;
      visitor.underWay++;
      doing.catch((error) => connection.refuse(this.#refusalOf(error))).finally(() =>
        visitor.underWay--
      );
    } catch (error) {
      if (isWellFormed || error instanceof Refusal) connection.refuse(this.#refusalOf(error));
      else connection.end(this.#refusalOf(error));
    }
  }

  #greet(visitor: Visitor, hello: MessageOf<"hello">): void {
    const { connection, client, code, addresses } = visitor;
    try {
      visitor.room = this.#rooms.find(client, code, hello);
    } catch (error) {
      throw new RoomError("too-many-tries", (error as Refusal).message);
    }
    if (!visitor.room) throw new RoomError("no-room", "there is no room with this code");
    visitor.room.welcome(connection, hello, addresses);
  }

  #refusalOf(error: unknown): RoomError {
    const refusal = asRoomError(error);
    if (!refusal) this.#rooms.scheduler.onFault(error);
    return refusal ?? new RoomError("busy", "the server failed; its log says why");
  }

  #forget({ connection, room, client, address }: Visitor, reason?: RoomError): void {
    this.#open.delete(connection);
    const left = this.#countOf.get(client)! - 1;
    if (left > 0) this.#countOf.set(client, left);
    else this.#countOf.delete(client);
    room?.lose(connection);
    if (reason && reason.code !== "stopping") {
      this.#rooms.log(`${address} socket closed: ${reason.code}`);
    }
  }
}
