import { expect, test } from "vitest";
import { INPUT_CODES, verifyReplay } from "../../../web/engine/mod.ts";
import { Seat } from "../../../web/server/rooms/seat.ts";
import { upTo } from "../../support/property.ts";
import { eventually, follow, QUICK_PARTY, refusal, startRoom, steps } from "./visitors.ts";

const partyOf = (options) => ({ mode: "party", options: { ...QUICK_PARTY.options, ...options } });

/** What the frames said of one seat, as step and input. */
function sentFor(visitor, seat) {
  const nameOf = (code) => Object.keys(INPUT_CODES).find((name) => INPUT_CODES[name] === code);
  return visitor.all("frame").flatMap(({ bytes }) =>
    upTo(bytes.length / 2).slice(4).filter((pair) => bytes[2 * pair] === seat)
      .map((pair) => [new DataView(bytes.buffer).getUint32(0), nameOf(bytes[2 * pair + 1])])
  );
}

function untilSent(visitor, seat, inputs) {
  return eventually(() => expect(sentFor(visitor, seat).map(([, input]) => input)).toEqual(inputs));
}

async function stop(host) {
  host.send({ type: "stop" });
  await host.until("over");
}

test("inputs steer only their own seat, and those who come late end on the same hash", async () => {
  const room = await startRoom(partyOf({ size: 64, rivals: 30 }), { countdownMs: 500 });
  const [host, ann, ben] = [await room.host(), await room.join("Ann"), await room.join("Ben")];
  await room.start();
  await ann.next("round");
  const input = (step, input, more) => ({ type: "input", round: 1, step, input, ...more });
  ann.send(input(40, "up+boost", { seat: 1 }));
  ben.send(input(40, "down", { round: 2 }));
  host.send(input(40, "down"));
  await untilSent(host, 0, ["up+boost"]);
  expect(sentFor(host, 0)[0][0]).toBeGreaterThanOrEqual(40);

  const cat = await room.join("Cat");
  expect((await cat.next("round")).round.boosting).toEqual([0]);
  expect(cat.named("Cat").seat).toBe(2);
  await untilSent(host, 2, ["join"]);
  ann.send(input(2, "left"));
  await untilSent(host, 0, ["up+boost", "left"]);
  ann.send(input(1e6, "up"));
  expect(await ann.next("refused")).toEqual(refusal("too-fast", false, "ahead"));
  ben.send({ type: "catch-up" });
  await eventually(() => expect(ben.all("round")).toHaveLength(2));
  await steps(host, 2);
  await stop(host);

  expect(sentFor(host, 1)).toEqual([]);
  const { hash } = await verifyReplay((await room.replay()).body);
  for (const visitor of [host, ann, ben, cat]) {
    await visitor.until("over");
    expect((await follow(visitor)).hash).toBe(hash);
  }
});

test("a lost seat lets go of its boost, goes empty, and comes back to its key", async () => {
  const room = await startRoom(QUICK_PARTY, { seatKeptMs: 1000 });
  const [host, ann] = [await room.host(), await room.join("Ann")];
  await room.start();
  ann.send({ type: "input", round: 1, step: 0, input: "none+boost" });
  await untilSent(host, 0, ["none+boost"]);
  await ann.settle();
  ann.socket.terminate();
  await untilSent(host, 0, ["none+boost", "none", "leave"]);
  expect((await room.join("Ben")).named("Ben").seat).toBe(1);
  expect((await room.join("Ann")).named("Ann").seat).toBe(0);
  await untilSent(host, 0, ["none+boost", "none", "leave", "join"]);
});

test("a seat's score survives a lost connection, but is not handed to its next player", async () => {
  const room = await startRoom(partyOf({ size: 11, players: 1, rivals: 3 }));
  const [host, ann, ben] = [await room.host(), await room.join("Ann"), await room.join("Ben")];
  await room.start();
  await ben.next("round");
  expect(ben.named("Ben").seat).toBeUndefined();
  // Steers by the board until it has scored.
  while ((await room.read()).players[0].score === 0) {
    const game = await follow(ann);
    const { body: [head], items: [food] } = game.state();
    game.close();
    if (head && food) {
      const [across, down] = [food.x - head[0], food.y - head[1]];
      const input = [down && (down < 0 ? "up" : "down"), across && (across < 0 ? "left" : "right")]
        .filter(Boolean).join("-");
      ann.send({ type: "input", round: 1, step: 0, input });
    }
    await steps(ann, 1);
  }
  const back = await room.join("Ann");
  expect(back.named("Ann").score).toBeGreaterThan(0);
  back.send({ type: "leave" });
  await eventually(() => expect(host.named("Ben").seat).toBe(0));
  await stop(host);
  const { score, seatScoreBefore } = host.named("Ben");
  expect(seatScoreBefore).toBeGreaterThanOrEqual(back.named("Ann").score);
  expect(score + seatScoreBefore).toBe((await room.replay()).body.score);
});

test("a seat that nobody has had is given first, and those who sat out play next", async () => {
  const room = await startRoom(partyOf({ players: 2 }));
  const [host, ann] = [await room.host(), await room.join("Ann")];
  await room.start();
  ann.send({ type: "leave" });
  await ann.closed;
  for (const name of ["Ben", "Cat", "Dan"]) await room.join(name);
  const seats = async () => (await room.read()).players.map(({ seat }) => seat);
  expect(await seats()).toEqual([1, 0, undefined]);
  await stop(host);
  await room.start();
  expect(await seats()).toEqual([1, undefined, 0]);
});

test("a round that is stopped in its countdown counts for nothing, though its first step scored", async () => {
  const room = await startRoom({ mode: "party", options: { size: 20 } }, { countdownMs: 60_000 });
  const host = await room.host();
  for (const number of upTo(10)) await room.join(`P${number}`);
  // About one round in six has a food right before a snake.
  for (let hasScored = false; !hasScored;) {
    hasScored = (await room.start()).body.players.some(({ score }) => score > 0);
    await host.until("playing");
    host.send({ type: "stop" });
    await host.until("lobby");
  }
  const { players } = await room.read();
  expect(players).toMatchObject(Array(10).fill({ score: 0, points: 0 }));
  expect([...host.players.values()]).toEqual(players);
  expect((await room.replay()).status).toBe(404);
});

test("an input that is in time is played on its own step", () => {
  const seat = Object.assign(new Seat(0), { player: { connection: {} } });
  seat.queue(INPUT_CODES.up, 12, 10, 20);
  expect(upTo(4).map((later) => seat.take(10 + later, 0))).toEqual([0, 0, INPUT_CODES.up, 0]);
});

test("late inputs take the next free steps in order, and those that change nothing take none", () => {
  const seat = Object.assign(new Seat(0), { player: { connection: {} } });
  for (const input of ["up", "up", "none", "up-left", "up-left", "none+boost", "none+boost"]) {
    expect(seat.queue(INPUT_CODES[input], 3, 10, 13)).toBe(true);
  }
  expect(seat.queue(INPUT_CODES.down, 3, 10, 13)).toBe(false);
  expect(upTo(5).map((later) => seat.take(10 + later, 0)))
    .toEqual(
      ["up", "up-left", "up-left", "none+boost", "none+boost"].map((name) => INPUT_CODES[name]),
    );
});
