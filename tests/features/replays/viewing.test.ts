import * as fc from "fast-check";
import { expect, test } from "vitest";
import { openGame, Playback } from "../../../web/engine/mod.ts";
import { Rerun } from "../../../web/features/replays/rerun.ts";
import { Viewing } from "../../../web/features/replays/viewing.ts";
import { goldenReplays } from "../../games/goldens.ts";
import { longGame, played } from "../../server/games.ts";
import { forAll } from "../../support/property.ts";
import { gameWithEarlySteps, rerunOf, setWorkClock } from "./games.ts";

const { replay, moments } = await gameWithEarlySteps(130, 6000);

async function playing(source = replay) {
  const viewing = new Viewing(await rerunOf(source));
  viewing.play();
  viewing.advanceTo(0);
  return viewing;
}

async function hashAt(source, step) {
  const game = await openGame(source.mode, source.options, { seed: source.seed });
  new Playback(game, source).advance(step);
  const { hash } = game;
  game.close();
  return hash;
}

test.each([0.25, 1, 4])(
  "at speed %d every step, early or not, comes at its true time",
  async (speed) => {
    setWorkClock();
    expect(replay.early.split(" ").length).toBeGreaterThan(30);
    const viewing = await playing();
    viewing.speed.value = speed;
    for (const { atMs, step } of moments) {
      viewing.advanceTo(atMs / speed);
      expect(viewing.game.steps).toBe(step);
    }
    expect(viewing.phase.value).toBe("over");
  },
);

test("a pause and a stall both cost no steps, and playing at the end starts over", async () => {
  setWorkClock();
  const viewing = await playing(await longGame(50));
  viewing.advanceTo(200);
  viewing.pause();
  viewing.advanceTo(400);
  viewing.play();
  viewing.advanceTo(600);
  viewing.advanceTo(60_000);
  expect([viewing.game.steps, viewing.glide]).toEqual([1, 1]);
  viewing.advanceTo(60_250);
  expect([viewing.game.steps, viewing.glide]).toEqual([2, 0.25]);

  await viewing.seek(Infinity);
  expect([viewing.game.steps, viewing.phase.value]).toEqual([50, "over"]);
  viewing.play();
  await expect.poll(() => viewing.game.steps).toBe(0);
  expect(viewing.phase.value).toBe("playing");
});

test("any series of seeks and steps, awaited or not, ends in the game as it was at that step", async () => {
  setWorkClock(2);
  const viewing = new Viewing(await rerunOf(replay));
  const move = fc.tuple(fc.constantFrom("seek", "stepBy"), fc.integer({ min: -90, max: 120 }));
  await forAll([fc.array(fc.tuple(move, fc.nat(4)), { minLength: 1 })], async (moves) => {
    let expected = viewing.game.steps;
    let arrival;
    for (const [[method, amount], ticks] of moves) {
      arrival = viewing[method](amount);
      expected = Math.max(0, Math.min(replay.steps, (method === "seek" ? 0 : expected) + amount));
      for (let tick = 0; tick < ticks; tick++) await undefined;
    }
    await arrival;
    expect(viewing.game.hash).toBe(await hashAt(replay, expected));
  });
});

test("a long seek works in slices, shows its target at once, and gives way to a newer one", async () => {
  const long = await longGame(300_000);
  const viewing = new Viewing(await rerunOf(long));
  setWorkClock(1);
  const arrival = viewing.seek(299_000);
  expect(viewing.position.value).toBe(299_000);
  await expect.poll(() => viewing.progress.value, { interval: 1 }).toBeGreaterThan(0);
  expect(viewing.game.steps).toBeLessThan(299_000);
  viewing.seek(7);
  await arrival;
  expect([viewing.game.hash, viewing.progress.value]).toEqual([await hashAt(long, 7), undefined]);
});

test("a device too slow for the speed plays fewer steps a frame, and runs up no debt", async () => {
  const viewing = await playing(await longGame(5000));
  viewing.speed.value = 64;
  setWorkClock(4);
  viewing.advanceTo(200);
  expect(viewing.game.steps).toBe(3);
  viewing.advanceTo(201);
  expect(viewing.game.steps).toBe(3);
});

test("the timeline has each step's time: early ones, a changing pace, and a game too long to sample whole", async () => {
  const { timeline } = await rerunOf(replay);
  for (const step of [1, 2, 17, replay.steps]) {
    expect(timeline.timeAt(step)).toBe(moments.find((moment) => moment.step === step).atMs);
  }

  const rush = await rerunOf(goldenReplays("rush").toSorted((a, b) => b.score - a.score)[0]);
  const delays = [];
  for (; !rush.playback.finished; rush.playback.advance(1)) delays.push(rush.game.intervalMs);
  expect(new Set(delays).size).toBeGreaterThan(1);
  expect(rush.timeline.durationMs).toBe(delays.reduce((sum, delay) => sum + delay));

  const long = (await rerunOf(await longGame(600_001))).timeline;
  expect(long.timesMs.length).toBeLessThan(250_002);
  expect([long.timeAt(1000), long.durationMs]).toEqual([200_000, 200 * 600_001]);
});

test("a replay of no steps is over at once", async () => {
  const viewing = await playing(await played("classic", {}, 1, {}, []));
  await expect.poll(() => viewing.phase.value).toBe("over");
  expect(viewing.rerun.timeline.timeAt(0)).toBe(0);
});

test("false claims are refused before anything is shown", async () => {
  await expect(rerunOf({ ...replay, score: 9999 })).rejects
    .toMatchObject({ code: "replay-false", claimed: 9999, played: replay.score });
  await expect(rerunOf({ ...replay, hash: "0".repeat(16) })).rejects.toThrow(/claims hash/);
  const dead = await longGame(20);
  await expect(rerunOf({ ...dead, inputs: `${dead.inputs}5.`, steps: 25 })).rejects
    .toThrow(/claims steps 25/);
});

test("leaving stops a check or a seek that is under way", async () => {
  const long = await longGame(300_000);
  const viewing = new Viewing(await rerunOf(long));
  setWorkClock(1);
  const lifetime = new AbortController();
  await expect(Rerun.open(long, lifetime.signal, { onProgress: () => lifetime.abort() })).rejects
    .toMatchObject({ code: "closed" });

  const arrival = viewing.seek(299_000);
  viewing.rerun.close();
  await expect(arrival).resolves.toBeUndefined();
});
