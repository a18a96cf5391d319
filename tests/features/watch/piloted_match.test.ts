import { expect, onTestFinished, test, vi } from "vitest";
import { checkSetup } from "../../../web/engine/mod.ts";
import { WORK_MS } from "../../../web/features/watch/pilot_clock.ts";
import { PilotedMatch } from "../../../web/features/watch/piloted_match.ts";
import { isRanked } from "../../../web/scores/ranking.ts";

const COUNTDOWN_MS = 900;

/** A match that started at time 0, on a device where each step of the pilot takes `stepCostMs`. */
async function watched(mode, options, stepCostMs = 0) {
  const match = await PilotedMatch.open({ ...checkSetup(mode, options), seed: 1, watched: true });
  const clock = vi.spyOn(performance, "now").mockImplementation(() =>
    match.game.steps * stepCostMs
  );
  onTestFinished(() => {
    clock.mockRestore();
    match.close();
  });
  await match.restart();
  match.play(0);
  return match;
}

function runFrames(match, fromMs, toMs, frameMs = 10) {
  for (let nowMs = fromMs + frameMs; nowMs <= toMs; nowMs += frameMs) match.advanceTo(nowMs);
}

test.each([[1, 10], [1, 40], [4, 10], [100, 25]])(
  "at %i times real time, with frames of %i ms, the pilot keeps its rate",
  async (pace, frameMs) => {
    const match = await watched("sandbox", { ms: 100 });
    match.pace.value = pace;
    runFrames(match, 0, 1000, frameMs);
    expect([match.game.steps, match.playedMs]).toEqual([10 * pace, 1000 * pace]);
  },
);

test.each([0.01, 0.5, 4])("at top speed, steps of %f ms leave time to draw", async (stepCostMs) => {
  const match = await watched("sandbox", {}, stepCostMs);
  match.pace.value = Infinity;
  for (let frame = 1; frame <= 4; frame++) {
    const before = performance.now();
    match.advanceTo(16 * frame);
    expect(performance.now() - before).toBeGreaterThanOrEqual(WORK_MS - 1e-6);
    expect(performance.now() - before).toBeLessThan(WORK_MS + 1 + stepCostMs);
  }
});

test("the pilot is said to think only while its plan holds the game still", async () => {
  const match = await watched("trial", { level: "3-8" });
  let nowMs = 0;
  // Each look at the clock finds a frame's time gone, so a frame has one slice of thought.
  vi.spyOn(performance, "now").mockImplementation(() => nowMs += WORK_MS);
  match.advanceTo(10);
  expect(match.isPilotThinking).toBe(false);
  match.advanceTo(250);
  expect([match.game.steps, match.isPilotThinking]).toEqual([0, true]);
  for (let atMs = 260; match.game.steps === 0; atMs += 10) match.advanceTo(atMs);
  expect(match.isPilotThinking).toBe(false);
});

test("steps that did not fit are not made up for after slowing down", async () => {
  const match = await watched("sandbox", { ms: 100 }, 1);
  match.pace.value = 100_000;
  match.advanceTo(10);
  const steps = match.game.steps;
  match.pace.value = 1;
  runFrames(match, 10, 1000);
  expect(match.game.steps - steps).toBe(10);
});

test("a stall neither pauses the pilot nor skips far ahead, and a pause needs no countdown", async () => {
  const match = await watched("sandbox", { ms: 100 });
  match.advanceTo(60_000);
  expect([match.phase.value, match.game.steps]).toEqual(["playing", 2]);
  match.pause(60_000);
  match.togglePause(70_000);
  match.advanceTo(70_050);
  expect([match.phase.value, match.game.steps]).toEqual(["playing", 3]);
});

test("a steering key takes over after a countdown, in real time, until it is handed back", async () => {
  const match = await watched("sandbox", { ms: 100, walls: false });
  match.pace.value = 4;
  runFrames(match, 0, 100);
  expect(match.atStake).toBe(false);
  match.steer("up", 105);
  expect([match.pilotHasControls.value, match.countdown.value, match.atStake]).toEqual([
    false,
    3,
    true,
  ]);
  const { heading } = match.game.state();
  runFrames(match, 105, 105 + COUNTDOWN_MS + 90);
  expect([match.phase.value, match.game.steps]).toEqual(["playing", 4]);
  runFrames(match, 1095, 1305);
  expect([match.game.steps, match.game.state().heading]).toEqual([7, heading]);

  match.handBack(1305);
  runFrames(match, 1305, 1405);
  expect([match.pilotHasControls.value, match.game.steps, match.atStake]).toEqual([true, 11, true]);
  await match.restart();
  expect([match.pilotHasControls.value, match.atStake]).toEqual([true, false]);
});

test("a turn pressed during the countdown is made by the person's first step", async () => {
  const match = await watched("sandbox", { ms: 100, walls: false });
  match.takeOver(0);
  match.steer("up", 400);
  expect([match.game.steps, match.nextTurn]).toEqual([0, "up"]);
  runFrames(match, 400, COUNTDOWN_MS + 100);
  expect(match.game.replay().inputs).toBe("U");
});

test("the key that takes over is the first turn if it is held through the countdown", async () => {
  for (const [isHeld, inputs] of [[true, "U"], [false, "."]]) {
    const match = await watched("sandbox", { ms: 100, walls: false });
    match.steer("up", 0, "key");
    if (!isHeld) match.release("key", 50);
    runFrames(match, 50, COUNTDOWN_MS + 100);
    expect(match.game.replay().inputs).toBe(inputs);
  }
});

test("taking over at speed gives longer to find the snake", async () => {
  const match = await watched("sandbox", { ms: 100 });
  match.pace.value = 100;
  match.takeOver(0);
  runFrames(match, 0, 2090);
  expect(match.countdown.value).toBe(1);
  match.advanceTo(2100);
  expect([match.phase.value, match.game.steps]).toEqual(["playing", 0]);
});

test("the pace moves by notches within its range, and only while the pilot plays", async () => {
  const match = await watched("sandbox", {});
  const paceAfter = (notches) => {
    match.changePace(notches);
    return match.pace.value;
  };
  expect([-1, 1, 1, -1].map(paceAfter)).toEqual([1, 2, 4, 2]);
  match.swapControls(0);
  expect(paceAfter(1)).toBe(2);
  match.swapControls(0);
  expect(paceAfter(1)).toBe(4);
});

test("the thrust key takes the lander over, and its burn starts with the first step", async () => {
  const match = await watched("lander", {});
  runFrames(match, 0, 100);
  match.steer("left", 100);
  expect(match.pilotHasControls.value).toBe(true);
  match.hold("key", 100);
  runFrames(match, 100, 100 + COUNTDOWN_MS + 100);
  expect(match.game.replay().inputs).toMatch(/^T?\d+\.10T$/);
});

test("a resumed round is the person's to play, and still ends marked and unranked", async () => {
  const options = { width: 8, height: 8, ms: 10 };
  const first = await watched("sandbox", options);
  runFrames(first, 0, 300);
  first.takeOver(300);
  const round = first.interrupted();

  const match = await watched("sandbox", options);
  await match.resume(round);
  expect([match.pilotHasControls.value, match.atStake, match.game.piloted]).toEqual([
    false,
    true,
    true,
  ]);
  match.play(0);
  runFrames(match, 0, COUNTDOWN_MS + 100);
  const ending = match.ending.value;
  expect([ending.replay.player, ending.marks]).toEqual(["pilot", ["chosen-seed", "pilot"]]);
  expect(ending.score).toBeGreaterThan(0);
  expect([isRanked(ending), isRanked({ ...ending, marks: ["chosen-seed"] })]).toEqual([
    false,
    true,
  ]);
});
