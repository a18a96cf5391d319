import ReconnectingSocket from "partysocket/ws";
import { type RoomAddress, urlOfRoom } from "./address.ts";
import type { ToPage, ToServer } from "./protocol.ts";
import { ServerClock } from "./server_clock.ts";

const TICK_MS = 250;
/** The first pings go out at each tick, to set the clock soon. */
const FIRST_PINGS = 6;
const TICKS_A_PING = 4;
/** Counted in ticks, so that a page that was frozen does not blame the network. */
const POOR_AFTER_TICKS = 3;
const DEAD_AFTER_TICKS = 16;
const POOR_ROUND_TRIP_MS = 300;
const POOR_JITTER_MS = 80;

export type Quality = "good" | "poor" | "lost";

export interface ConnectionListener {
  onOpen(): void;
  onMessage(message: ToPage): void;
  onStep(frame: Uint8Array): void;
  onQuality(): void;
}

/** A socket to a room that opens again whenever it closes or falls silent, and keeps the server's time. */
export class Connection {
  readonly clock = new ServerClock();
  quality: Quality = "lost";
  readonly #socket: ReconnectingSocket;
  readonly #listener: ConnectionListener;
  readonly #timer = setInterval(() => this.#tick(), TICK_MS);
  #ticks = 0;
  /** Since the first ping after which nothing has come. */
  #silentTicks: number | undefined;

  constructor(address: RoomAddress, listener: ConnectionListener) {
    this.#listener = listener;
    const url = urlOfRoom(address, "/socket").replace(/^http/, "ws");
    const socket = this.#socket = new ReconnectingSocket(url, [], {
      // Uneven, so that a class whose network comes back does not knock all at once.
      minReconnectionDelay: 250 + 250 * Math.random(),
      maxReconnectionDelay: 2000,
    });
    socket.binaryType = "arraybuffer";
    socket.onopen = () => {
      this.#ticks = 0;
      this.#silentTicks = undefined;
      listener.onOpen();
      this.#ping();
    };
    socket.onmessage = ({ data }) => this.#receive(data);
    socket.onclose = () => this.#judge();
  }

  get #isOpen(): boolean {
    return this.#socket.readyState === ReconnectingSocket.OPEN;
  }

  /** False if there is no connection. Nothing waits for the next: it would be out of date. */
  send(message: ToServer): boolean {
    return this.#isOpen && this.#socket.send(JSON.stringify(message));
  }

  close(): void {
    clearInterval(this.#timer);
    this.#socket.onclose = null;
    this.#socket.close();
  }

  #receive(data: string | ArrayBuffer): void {
    this.#silentTicks = undefined;
    if (typeof data !== "string") return this.#listener.onStep(new Uint8Array(data));
    const message: ToPage = JSON.parse(data);
    if (message.type === "pong") {
      this.clock.note(message.sentAtMs, message.serverMs, performance.now());
      this.#judge();
    }
    this.#listener.onMessage(message);
  }

  #ping(): void {
    this.#silentTicks ??= 0;
    this.send({ type: "ping", sentAtMs: performance.now() });
  }

  #tick(): void {
    if (!this.#isOpen) return;
    if (this.#silentTicks !== undefined && ++this.#silentTicks >= DEAD_AFTER_TICKS) {
      this.#socket.reconnect();
    } else if (++this.#ticks < FIRST_PINGS || this.#ticks % TICKS_A_PING === 0) this.#ping();
    this.#judge();
  }

  #judge(): void {
    const { roundTripMs, jitterMs } = this.clock;
    const isPoor = roundTripMs > POOR_ROUND_TRIP_MS || jitterMs > POOR_JITTER_MS ||
      (this.#silentTicks ?? 0) >= POOR_AFTER_TICKS;
    const quality = !this.#isOpen ? "lost" : isPoor ? "poor" : "good";
    if (quality === this.quality) return;
    this.quality = quality;
    this.#listener.onQuality();
  }
}
