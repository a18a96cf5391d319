import * as fc from "fast-check";
import { expect, test } from "vitest";
import { INPUT_CODES, MODES, verifyReplay } from "../../../web/engine/mod.ts";
import { PROTOCOL_VERSION } from "../../../web/rooms/protocol.ts";
import { forAll } from "../../support/property.ts";
import {
  follow,
  keyOf,
  makeRoom,
  openSocket,
  QUICK_PARTY,
  startRoomSite,
  steps,
} from "./visitors.ts";

const junk = fc.oneof(
  fc.jsonValue({ maxDepth: 2 }),
  fc.constantFrom(-1, 0.5, 1e308, 2 ** 53, "__proto__"),
);
const mostly = (valid) => fc.oneof({ arbitrary: valid, weight: 24 }, junk);
const small = mostly(fc.nat(3));
const messageOf = (type, fields = {}) => fc.record({ type: fc.constant(type), ...fields });

const game = fc.record({
  mode: mostly(fc.oneof(fc.constant("party"), fc.constantFrom(...MODES))),
  options: mostly(
    fc.dictionary(fc.constantFrom("size", "players", "rivals", "level", "ms"), mostly(fc.nat(60)), {
      maxKeys: 1,
    }),
  ),
  race: mostly(
    fc.record({ seconds: mostly(fc.nat(60)), tries: mostly(fc.constantFrom("one", "any")) }),
  ),
}, { requiredKeys: ["mode"] });

/** `round` is filled in with the room's own. */
const message = fc.oneof(
  {
    weight: 3,
    arbitrary: messageOf("input", {
      step: mostly(fc.nat(200)),
      input: mostly(fc.constantFrom(...Object.keys(INPUT_CODES))),
    }),
  },
  {
    weight: 3,
    arbitrary: messageOf("played", {
      try: small,
      from: small,
      inputs: mostly(fc.stringMatching(/^([0-9]{0,2}[.URDLTbuX]){0,4}$/)),
    }),
  },
  ...["catch-up", "leave", "start", "start", "stop", "hello"].map((type) => messageOf(type)),
  messageOf("choose", { game: mostly(game) }),
  messageOf("lock", { locked: mostly(fc.boolean()) }),
  messageOf("remove", { player: small }),
  messageOf("ping", { sentAtMs: junk }),
  junk,
);

/** Resolves once the server has read all that was sent, or has closed the socket. */
function settled({ socket, closed }) {
  socket.ping();
  return Promise.race([closed, new Promise((resolve) => socket.once("pong", resolve))]);
}

test("no messages in any order make the server fail, or disturb another room", async () => {
  const site = await startRoomSite();
  const calm = await makeRoom(site, QUICK_PARTY, "CALM");
  const bystander = await calm.enter({ name: "Ann", hostKey: calm.hostKey });
  await calm.start();
  const seen = new Set();
  let rooms = 0;

  const turns = fc.array(fc.tuple(fc.nat(2), message), { minLength: 30, maxLength: 40 });
  await forAll([fc.constantFrom(QUICK_PARTY, { mode: "classic" }), turns], async (first, turns) => {
    const code = `FUZZ${rooms++}`;
    const room = await makeRoom(site, first, code);
    const hellos = [{ name: "Host", hostKey: room.hostKey }, { name: "Ben" }, {}];
    const visitors = [];
    await room.start();
    for (const [who, message] of turns) {
      if (visitors[who]?.socket.readyState !== WebSocket.OPEN) {
        const playerKey = keyOf(String(who));
        visitors[who] = await openSocket(site.url, code);
        visitors[who].send({ type: "hello", version: PROTOCOL_VERSION, playerKey, ...hellos[who] });
        await settled(visitors[who]);
      }
      const visitor = visitors[who];
      visitor.send(message?.type ? { round: visitor.room?.rounds, ...message } : message);
      await settled(visitor);
      for (const { type, code } of visitor.messages) seen.add(code ?? type);
    }
    expect(site.log.filter((line) => line.includes("internal"))).toEqual([]);
    const { status, body } = await room.replay();
    if (status === 200) await verifyReplay(body);
    for (const visitor of visitors) visitor?.socket.terminate();
  }, 25);

  expect([...seen]).toEqual(
    expect.arrayContaining(["bad-message", "bad-game", "not-host", "too-fast", "round"]),
  );
  await steps(bystander, 1);
  bystander.send({ type: "stop" });
  await bystander.until("over");
  expect((await follow(bystander)).hash).toBe((await calm.replay()).body.hash);
});

test("no body makes a request for a room fail", async () => {
  const site = await startRoomSite();
  let rooms = 0;
  const body = game.map(({ race, ...rest }) => ({ ...rest, ...race }));
  await forAll([fc.oneof(body, junk)], async (body) => {
    const answer = await site.request(`api/rooms/FUZZ${rooms++}`, {
      method: "PUT",
      body: JSON.stringify(body),
    });
    expect([201, 400]).toContain(answer.status);
  }, 200);
});
