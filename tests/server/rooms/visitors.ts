import { once } from "node:events";
import { expect, onTestFinished, vi } from "vitest";
import { WebSocket } from "ws";
import { openGame, Playback } from "../../../web/engine/mod.ts";
import { PROTOCOL_VERSION } from "../../../web/rooms/protocol.ts";
import { guessNext, readStepFrame, shortHash } from "../../../web/rooms/step_frames.ts";
import { startSite } from "../client.ts";

export const QUICK_PARTY = { mode: "party", options: { ms: 40, seconds: 600 } };

export function eventually(check) {
  return vi.waitFor(check, { timeout: 30_000, interval: 5 });
}

export function keyOf(name) {
  return encodeURIComponent(name).padEnd(32, "-");
}

/** A socket that keeps all that it is told. */
export async function openSocket(url, code, options = {}) {
  const socket = new WebSocket(`${url}api/rooms/${code}/socket`, options);
  onTestFinished(() => socket.terminate());
  const visitor = {
    socket,
    messages: [],
    players: new Map(),
    closed: new Promise((resolve) => socket.on("close", resolve)),
    send: (message) => socket.send(JSON.stringify(message)),
    all: (type) => visitor.messages.filter((message) => message.type === type),
    /** The first message of a type that no earlier call has returned. */
    next: (type) =>
      eventually(() => {
        const message = visitor.all(type).find((each) => !taken.has(each));
        if (!message) throw new Error(`no ${type} came: ${JSON.stringify(visitor.all("refused"))}`);
        taken.add(message);
        return message;
      }),
    /** Resolves once the server has read all that was sent before. */
    async settle() {
      visitor.send({ type: "ping", sentAtMs: 0 });
      await visitor.next("pong");
    },
    named: (name) => [...visitor.players.values()].find((player) => player.name === name),
    until: (phase) => eventually(() => expect(visitor.room.phase).toBe(phase)),
  };
  const taken = new Set();
  socket.on("message", (bytes, isBinary) => {
    const message = isBinary ? { type: "frame", bytes: new Uint8Array(bytes) } : JSON.parse(bytes);
    visitor.messages.push(message);
    visitor.room = message.room ?? visitor.room;
    for (const player of message.players ?? message.changed ?? []) {
      visitor.players.set(player.id, player);
    }
    for (const id of message.gone ?? []) visitor.players.delete(id);
  });
  await once(socket, "open");
  return visitor;
}

/** Says hello, and waits for the `answer`: a welcome or a refusal. */
export async function visit(url, code, hello = {}, options = {}) {
  const visitor = await openSocket(url, code, options);
  const playerKey = hello.name === undefined ? undefined : keyOf(hello.name);
  visitor.send({ type: "hello", version: PROTOCOL_VERSION, playerKey, ...hello });
  visitor.answer = await eventually(() =>
    visitor.messages[0] ?? Promise.reject(new Error("no answer"))
  );
  return visitor;
}

/** Makes a room on a server, and gives the ways into it. */
export async function makeRoom(site, game = QUICK_PARTY, code = "ABCD") {
  const path = `api/rooms/${code}`;
  const made = await site.request(path, { method: "PUT", body: JSON.stringify(game) });
  expect(made).toMatchObject({ status: 201 });
  const { hostKey } = made.body;
  const enter = (hello, options) => visit(site.url, code, hello, options);
  return {
    site,
    hostKey,
    enter,
    join: (name) => enter({ name }),
    host: (options) => enter({ hostKey }, options),
    read: async () => (await site.request(path)).body,
    replay: () => site.request(`${path}/replay`),
    start: (key = hostKey) =>
      site.request(`${path}/start`, {
        method: "POST",
        headers: { Authorization: `Bearer ${key}` },
      }),
  };
}

/** A server with a short countdown and quick checks. A fault in its log fails the test. */
export async function startRoomSite(limits = {}, settings = {}) {
  const patient = { checksForHello: 5000, checksInSilence: 5000 };
  const roomLimits = { countdownMs: 0, checkMs: 20, ...patient, ...limits };
  const site = await startSite({ roomLimits, ...settings });
  onTestFinished(() => expect(site.log.filter((line) => line.includes("internal"))).toEqual([]));
  return site;
}

export async function startRoom(game, limits, settings) {
  return makeRoom(await startRoomSite(limits, settings), game);
}

export function refusal(code, final, words = "") {
  return { type: "refused", code, final, message: expect.stringContaining(words) };
}

/** Plays a visitor's last round of Party as a page does, and checks the hash of every step. */
export async function follow({ messages }) {
  const start = messages.findLastIndex(({ type }) => type === "round");
  const { played, boosting } = messages[start].round;
  const game = await openGame("party", played.options, { seed: played.seed });
  onTestFinished(() => game.close());
  new Playback(game, played).advance();
  const codes = Uint8Array.from(game.scores, (_, seat) => boosting.includes(seat) ? 16 : 0);
  for (const { bytes } of messages.slice(start).filter(({ type }) => type === "frame")) {
    const frame = readStepFrame(bytes, codes);
    game.stepAll(codes);
    expect(frame).toEqual({ step: game.steps, shortHash: shortHash(game.hash) });
    guessNext(codes);
  }
  return game;
}

/** Waits for this many more steps of Party. */
export function steps(visitor, count) {
  const goal = visitor.all("frame").length + count;
  return eventually(() => expect(visitor.all("frame").length).toBeGreaterThanOrEqual(goal));
}
