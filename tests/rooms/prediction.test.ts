// The page's side of Party against a model of the server, on a network and a clock that the test holds.

import { expect, onTestFinished, test } from "vitest";
import { INPUT_CODES, openGame } from "../../web/engine/mod.ts";
import { ConfirmedParty, OtherRulesError } from "../../web/rooms/confirmed_party.ts";
import { Prediction } from "../../web/rooms/prediction.ts";
import { ServerClock } from "../../web/rooms/server_clock.ts";
import { guessNext, writeStepFrame } from "../../web/rooms/step_frames.ts";
import { Seat } from "../../web/server/rooms/seat.ts";

const OPTIONS = { size: 64, players: 3, rivals: 10, seconds: 600, ms: 100 };
const SEAT = 1;
/** The server's clock is this far ahead of the page's. */
const OFFSET_MS = 123_456;
const FRAME_MS = 1000 / 60;
const CIRCLE = ["up", "right", "down", "left"];

async function startModel({ roundTripMs = 150, jitterMs = 30, othersTurn = false } = {}) {
  const server = await openGame("party", OPTIONS, { seed: 7 });
  const seats = [0, 1, 2].map((seat) =>
    Object.assign(new Seat(seat), { player: { connection: {} } })
  );
  const guess = new Uint8Array(3);
  const listeners = new Set();
  const network = [];
  const lastArrival = { up: 0, down: 0 };
  let chance = 1;
  const model = { server, nowMs: 0, isCut: false, sent: [], roundTripMs };

  function carry(way, arrive) {
    chance = chance * 48_271 % 0x7fff_ffff;
    const delayMs = (model.roundTripMs + jitterMs * (2 * chance / 0x7fff_ffff - 1)) / 2;
    const atMs = lastArrival[way] = Math.max(lastArrival[way], model.nowMs + delayMs);
    if (!model.isCut) network.push({ atMs, arrive });
  }

  function roundNow() {
    const game = { mode: "party", options: OPTIONS };
    return { number: 1, game, seed: 7, startAtMs: OFFSET_MS + 1000, played: server.replay() };
  }

  const client = {
    clock: new ServerClock(),
    listen: (listener) => (listeners.add(listener), () => listeners.delete(listener)),
    send(message) {
      model.sent.push(message);
      if (message.type !== "input") return true;
      const { input, step } = message;
      carry("up", () => seats[SEAT].queue(INPUT_CODES[input], step, server.steps + 1, Infinity));
      return true;
    },
  };
  model.tell = (event) => listeners.forEach((listener) => listener(event));
  model.tellRound = (round = roundNow()) => model.tell({ type: "round", round });

  function playStep() {
    const step = server.steps + 1;
    const codes = Uint8Array.from(seats, (seat) => seat.take(step, 0));
    if (othersTurn && step % 3 === 0) codes[0] = INPUT_CODES[CIRCLE[step / 3 % 4]];
    server.stepAll(codes);
    const frame = writeStepFrame(step, server.hash, codes, guess);
    guess.set(codes);
    guessNext(guess);
    return frame;
  }

  function ping() {
    const sentAtMs = model.nowMs;
    carry("up", () => {
      const serverMs = model.nowMs + OFFSET_MS;
      carry("down", () => client.clock.note(sentAtMs, serverMs, model.nowMs));
    });
  }

  playStep();
  client.round = roundNow();
  const confirmed = model.confirmed = new ConfirmedParty(client, client.round);
  await expect.poll(() => confirmed.isFollowing).toBe(true);
  const prediction = model.prediction = await Prediction.open(confirmed, SEAT);
  onTestFinished(() => [server, confirmed, prediction].forEach((each) => each.close()));

  /** `choose` gives the page's input for a step. */
  model.run = (ms, choose = () => "none") => {
    for (const endMs = model.nowMs + ms; model.nowMs < endMs;) {
      const nowMs = ++model.nowMs;
      while (network.some(({ atMs }) => atMs <= nowMs)) {
        network.splice(network.findIndex(({ atMs }) => atMs <= nowMs), 1)[0].arrive();
      }
      if (nowMs % (nowMs < 1500 ? 250 : 1000) === 1) ping();
      if (nowMs === 1000 + server.steps * OPTIONS.ms) {
        const frame = playStep();
        carry("down", () => model.tell({ type: "step", frame }));
      }
      if (nowMs % FRAME_MS < 1) {
        prediction.advanceTo(nowMs, () => choose(prediction.game.steps + 1));
      }
    }
  };
  return model;
}

const circling = (step) => step % 2 ? "none" : CIRCLE[step / 2 % 4];

test("at a round trip of 150 ms ± 30, 99% of turns land on the step that the player saw", async () => {
  const model = await startModel({ othersTurn: true });
  model.run(100_000, circling);
  const { onTime, late } = model.prediction.sent.landed;
  expect(onTime).toBeGreaterThan(480);
  expect(late / onTime).toBeLessThanOrEqual(0.01);
  expect(model.prediction.game.steps - model.server.steps).toBeLessThanOrEqual(2);
});

test("a turn shows before the server has it, and the server then plays what was shown", async () => {
  const model = await startModel();
  const { server, prediction } = model;
  model.run(1200);
  const [step, way] = [prediction.game.steps + 1, server.sceneOf(SEAT).way];
  while (prediction.game.steps < step) model.run(1, () => "up");
  const shown = prediction.game.hash;
  expect([prediction.scene.way, server.sceneOf(SEAT).way]).toEqual([0, way]);
  while (server.steps < step) model.run(1);
  expect(server.hash).toBe(shown);
});

test("it goes back only when a guess was wrong", async () => {
  for (const [othersTurn, least, most] of [[false, 0, 0], [true, 10, 17]]) {
    const model = await startModel({ othersTurn });
    const { game } = model.prediction;
    let copies = 0;
    const copy = game.copyFrom.bind(game);
    game.copyFrom = (other) => (copies++, copy(other));
    model.run(6000, circling);
    expect(copies).toBeGreaterThanOrEqual(least);
    expect(copies).toBeLessThanOrEqual(most);
  }
});

test("when the network slows, late turns are kept, and then the page runs further ahead", async () => {
  const model = await startModel({ roundTripMs: 20, jitterMs: 0 });
  const { landed } = model.prediction.sent;
  model.run(5000, circling);
  model.roundTripMs = 400;
  model.run(15_000, circling);
  const { late } = landed;
  expect(late).toBeGreaterThan(0);
  model.run(10_000, circling);
  model.run(1000);
  expect(landed.late).toBe(late);
  expect(landed.late + landed.onTime).toBe(model.sent.length);
});

test("a held boost is sent once, and so is its end", async () => {
  const model = await startModel();
  model.run(4000, (step) => step >= 10 && step < 20 ? "none+boost" : "none");
  expect(model.sent.map(({ step, input }) => [step, input]))
    .toEqual([[10, "none+boost"], [20, "none"]]);
});

test("in silence the picture soon waits, and afterwards the game goes on from where it stood", async () => {
  const model = await startModel({ othersTurn: true });
  const { server, confirmed, prediction } = model;
  model.run(3000, circling);
  model.isCut = true;
  model.run(10_000, circling);
  expect(prediction.game.steps - confirmed.game.steps).toBe(12);

  model.isCut = false;
  confirmed.game.restarting = () => expect.unreachable("it played the round from its start");
  model.tellRound();
  await expect.poll(() => confirmed.isFollowing).toBe(true);
  expect(confirmed.game.hash).toBe(server.hash);
  model.run(100);
  expect(prediction.game.steps).toBeGreaterThanOrEqual(server.steps);
});

test("after catching up it guesses a boost for those whom the server names, and no others", async () => {
  const { confirmed, tellRound } = await startModel();
  for (const [boosting, guess] of [[[0, 2], [16, 0, 16]], [[1], [0, 16, 0]]]) {
    tellRound({ ...confirmed.round, boosting });
    await expect.poll(() => confirmed.isFollowing).toBe(true);
    expect([...confirmed.guess]).toEqual(guess);
  }
});

test("a game whose hash differs asks for the round, and plays it from the start", async () => {
  const model = await startModel();
  const { server, confirmed } = model;
  model.run(1500);
  confirmed.guess.fill(INPUT_CODES.up);
  model.run(1000);
  expect([confirmed.isFollowing, model.sent]).toEqual([false, [{ type: "catch-up" }]]);
  model.tellRound();
  await expect.poll(() => confirmed.isFollowing).toBe(true);
  expect(confirmed.game.hash).toBe(server.hash);
});

test("if the server's own inputs give another hash, it says so and does not ask for ever", async () => {
  const { confirmed, tellRound, sent } = await startModel();
  const failed = new Promise((onError) => confirmed.listeners.add({ onError }));
  tellRound({ ...confirmed.round, played: { ...confirmed.round.played, hash: "0".repeat(16) } });
  expect(await failed).toBeInstanceOf(OtherRulesError);
  expect(sent).toEqual([]);
});

test("the server's time survives one stalled ping, and follows a clock that has slept", () => {
  const clock = new ServerClock();
  for (let atMs = 0; atMs < 10_000; atMs += 1000) clock.note(atMs, atMs + 5020, atMs + 40);
  clock.note(10_000, 17_000, 12_020);
  expect(clock).toMatchObject({ offsetMs: 5000, deliveryMs: 5020, roundTripMs: 40 });
  clock.note(13_000, 78_020, 13_040);
  expect(clock).toMatchObject({ offsetMs: 65_000, deliveryMs: 65_020 });
});
