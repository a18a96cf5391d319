import type { Buffer } from "node:buffer";
import type { Socket } from "node:net";
// @ts-types="@types/ws"
import type { WebSocket } from "ws";
import type { ToPage } from "../../rooms/protocol.ts";
import { encode, type Encoded, type LongText } from "./encoding.ts";
import { MAX_GAME_BYTES, MAX_MESSAGE_BYTES, type RoomLimits } from "./limits.ts";
import { RoomError } from "./room_error.ts";
import type { Scheduler } from "./scheduler.ts";

/** A reader that is far behind would never come to the closing frame. */
const CLOSING_MS = 2000;
/** A level is in the room's state, and twice in a round. */
const LARGEST_MESSAGES = 4;

/** What all connections share. */
export interface ConnectionParts {
  readonly limits: RoomLimits;
  readonly scheduler: Scheduler;
  readonly buffered: { bytes: number };
}

export interface ConnectionListener {
  onMessage(text: string): void;
  /** Called once. `reason` is the refusal that ended it, if one did. */
  onEnd(reason?: RoomError): void;
}

/** Encodes a message once for all. */
export function sendToAll(
  connections: Iterable<Connection>,
  message: ToPage,
  long?: LongText,
): void {
  const encoded = encode(message, long);
  for (const connection of connections) connection.write(encoded, "text");
}

/** One socket, held to the limits on what it sends and on what it leaves unread. */
export class Connection {
  /** The digest of the host's key that it holds. */
  hostKeyDigest: string | undefined;
  isWelcome = false;
  heardAtMs: number = performance.now();
  readonly #socket: WebSocket;
  readonly #parts: ConnectionParts;
  #listener: ConnectionListener | undefined;
  #allowance: number;
  #checks = 0;
  #silentChecks = 0;
  #largestSent = 0;
  #isDropping = false;
  /** Of a message that has not arrived whole. */
  #partBytes = 0;
  #countedBytes = 0;

  constructor(
    socket: WebSocket,
    wire: Socket,
    parts: ConnectionParts,
    listener: ConnectionListener,
  ) {
    this.#socket = socket;
    this.#parts = parts;
    this.#listener = listener;
    this.#allowance = parts.limits.messageBurst;
    // The library's own limit is one for all sockets, and must fit a host's level.
    wire.prependListener("data", ({ length }: Uint8Array) => {
      if (this.#partBytes > this.#mostBytes + MAX_MESSAGE_BYTES) this.#refuseSize();
      if (!this.isOpen && this.#partBytes > 4 * MAX_MESSAGE_BYTES) wire.pause();
      this.#partBytes += length;
      this.#silentChecks = 0;
    });
    socket.on("message", (bytes: Buffer, isBinary) => {
      if (!this.#admit()) return;
      if (bytes.length > this.#mostBytes) return this.#refuseSize();
      if (isBinary) return this.end(new RoomError("bad-message", "a message must be JSON text"));
      listener.onMessage(bytes.toString());
    });
    socket.on("ping", () => this.#admit()).on("pong", () => this.#admit());
    socket.on("error", () => this.end()).on("close", () => this.end());
    parts.scheduler.after(parts.limits.checkMs, this.#check);
  }

  get isOpen(): boolean {
    return !!this.#listener;
  }

  get isHost(): boolean {
    return !!this.hostKeyDigest;
  }

  get unsentBytes(): number {
    return this.#socket.bufferedAmount;
  }

  send(message: ToPage, long?: LongText): void {
    this.write(encode(message, long), "text");
  }

  write(fragments: Encoded, kind: "text" | "binary"): void {
    if (!this.isOpen || this.#isDropping) return;
    const size = fragments.reduce((sum, { length }) => sum + length, 0);
    this.#largestSent = Math.max(this.#largestSent, size);
    if (this.unsentBytes > this.#parts.limits.backlogBytes + LARGEST_MESSAGES * this.#largestSent) {
      this.#isDropping = true;
      // Later, so that whoever is writing to a room finds it unchanged.
      return queueMicrotask(() => this.#dropSlowReader());
    }
    for (const [place, bytes] of fragments.entries()) {
      this.#socket.send(bytes, { binary: kind === "binary", fin: place === fragments.length - 1 });
    }
  }

  /** Refuses one message, and stays open. */
  refuse({ code, message }: RoomError): void {
    this.send({ type: "refused", code, message, final: false });
  }

  /** Unless it is `final`, the page may connect again by itself. */
  end(reason?: RoomError, { final = true } = {}): void {
    const listener = this.#listener;
    if (!listener) return;
    this.#listener = undefined;
    this.#countBuffered(0);
    if (reason) {
      const { code, message } = reason;
      this.#socket.send(JSON.stringify({ type: "refused", code, message, final } satisfies ToPage));
    }
    this.#socket.close(1000);
    this.#parts.scheduler.after(CLOSING_MS, () => this.#socket.terminate());
    listener.onEnd(reason);
  }

  get #mostBytes(): number {
    return this.isHost ? MAX_GAME_BYTES : MAX_MESSAGE_BYTES;
  }

  #refuseSize(): void {
    this.end(new RoomError("bad-message", `a message may have at most ${this.#mostBytes} bytes`));
  }

  #dropSlowReader(): void {
    const reason = new RoomError("too-slow", "this connection has fallen too far behind");
    this.end(reason, { final: false });
  }

  /** Counts a message. False if it is to be dropped. */
  #admit(): boolean {
    if (!this.isOpen) return false;
    const { messagesPerSecond, messageBurst } = this.#parts.limits;
    const nowMs = performance.now();
    const earned = (nowMs - this.heardAtMs) / 1000 * messagesPerSecond;
    this.#allowance = Math.min(messageBurst, this.#allowance + earned) - 1;
    this.heardAtMs = nowMs;
    this.#partBytes = 0;
    if (this.#allowance >= 0) return true;
    this.end(
      new RoomError("too-fast", `too many messages; the limit is ${messagesPerSecond} a second`),
    );
    return false;
  }

  #countBuffered(bytes: number): void {
    this.#parts.buffered.bytes += bytes - this.#countedBytes;
    this.#countedBytes = bytes;
  }

  readonly #check = (): void => {
    if (!this.isOpen) return;
    const { limits, scheduler, buffered } = this.#parts;
    scheduler.after(limits.checkMs, this.#check);
    this.#countBuffered(this.unsentBytes + this.#partBytes);
    if (buffered.bytes > limits.bufferedBytes && this.#countedBytes > MAX_MESSAGE_BYTES) {
      this.#dropSlowReader();
    } else if (!this.isWelcome && ++this.#checks > limits.checksForHello) {
      this.end(new RoomError("idle", "no hello came in time"), { final: false });
    } else if (++this.#silentChecks > limits.checksInSilence) this.end();
    // A browser answers this by itself, even in a hidden tab.
    else if (this.#silentChecks > 2) this.#socket.ping();
  };
}
