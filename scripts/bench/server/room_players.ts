// Simulated players for the rooms' benchmarks, which talk to a server as a page does.

import { once } from "node:events";
import type { Socket } from "node:net";
import { setTimeout as delay } from "node:timers/promises";
// @ts-types="@types/ws"
import { WebSocket } from "ws";
import { HEADINGS } from "../../../web/engine/binding/inputs.ts";
import {
  PROTOCOL_VERSION,
  type Round,
  type ToPage,
  type ToServer,
} from "../../../web/rooms/protocol.ts";

/** At 100 ms a step, two or three turns a second. */
const TURN_CHANCE = 0.25;
const BOOST_CHANCE = 0.2;
const STEPS_A_PING = 10;
const FIRST_PINGS = 20;

/** Makes a room of Party, and gives the function that starts it. */
export async function makeRoom(
  url: string,
  code: string,
  options: object,
): Promise<() => Promise<unknown>> {
  async function call(path: string, request: RequestInit): Promise<{ hostKey: string }> {
    const response = await fetch(`${url}api/rooms/${code}${path}`, request);
    if (!response.ok) throw new Error(`${response.status}: ${await response.text()}`);
    return await response.json();
  }
  const { hostKey } = await call("", {
    method: "PUT",
    body: JSON.stringify({ mode: "party", options }),
  });
  return () => call("/start", { method: "POST", headers: { Authorization: `Bearer ${hostKey}` } });
}

/** Turns and boosts at random. It plays no game of its own, so that thousands fit beside the server. */
export class RoomPlayer {
  /** How long after its time each step arrived. */
  readonly lateMs: number[] = [];
  readonly #socket: WebSocket;
  #wire: Socket | undefined;
  #round: Round | undefined;
  /** What the server's clock is ahead by, as told by the quickest ping. */
  #clock = { roundTripMs: Infinity, aheadMs: 0 };

  static async join(url: string, code: string, name: string): Promise<RoomPlayer> {
    const player = new RoomPlayer(new WebSocket(`${url}api/rooms/${code}/socket`));
    await once(player.#socket, "open");
    player.#send({ type: "hello", version: PROTOCOL_VERSION, name });
    await once(player.#socket, "message");
    return player;
  }

  private constructor(socket: WebSocket) {
    this.#socket = socket.on("upgrade", ({ socket }) => this.#wire = socket);
    socket.on("message", (bytes: Uint8Array, isBinary) => {
      if (isBinary) this.#takeStep(new DataView(bytes.buffer, bytes.byteOffset).getUint32(0));
      else this.#take(JSON.parse(String(bytes)));
    });
  }

  /** Above TCP, so with the WebSocket's own framing. */
  get bytesReceived(): number {
    return this.#wire!.bytesRead;
  }

  async setClock(): Promise<void> {
    for (let ping = 0; ping < FIRST_PINGS; ping++, await delay(1)) this.#ping();
  }

  #send(message: ToServer): void {
    this.#socket.send(JSON.stringify(message));
  }

  #ping(): void {
    this.#send({ type: "ping", sentAtMs: performance.now() });
  }

  #take(message: ToPage): void {
    if (message.type === "refused" && message.code !== "stopping") throw new Error(message.message);
    if (message.type === "round") this.#round = message.round;
    if (message.type !== "pong") return;
    const roundTripMs = performance.now() - message.sentAtMs;
    const aheadMs = message.serverMs - message.sentAtMs - roundTripMs / 2;
    if (roundTripMs < this.#clock.roundTripMs) this.#clock = { roundTripMs, aheadMs };
  }

  #takeStep(step: number): void {
    const { number: round, startAtMs, game } = this.#round!;
    const dueMs = startAtMs + (step - 1) * Number(game.options.ms);
    this.lateMs.push(performance.now() + this.#clock.aheadMs - dueMs);
    if (Math.random() < 1 / STEPS_A_PING) this.#ping();
    if (Math.random() >= TURN_CHANCE) return;
    const way = HEADINGS[Math.floor(4 * Math.random())];
    const input = Math.random() < BOOST_CHANCE ? `${way}+boost` as const : way;
    this.#send({ type: "input", round, step: step + 2, input });
  }
}
