import { expect, onTestFinished, test } from "vitest";
import { checkSetup } from "../../../web/engine/mod.ts";
import { passSplits, splitsOf } from "../../../web/features/play/timer/splits.ts";
import { Ghost } from "../../../web/features/play/ghost/ghost.ts";
import { Timeline } from "../../../web/features/replays/timeline.ts";
import { Match } from "../../../web/ui/game/match.ts";
import { gameWithEarlySteps, rerunOf, setWorkClock } from "../replays/games.ts";

const { replay, moments } = await gameWithEarlySteps(40, 3000);

function courseOf(scores) {
  const timeline = new Timeline(scores.length - 1);
  scores.forEach((score, step) => timeline.add(100 * step, score));
  return timeline;
}

test.each([1, 0.5])(
  "a ghost keeps to a player's time, not steps, at speed %d and through a pause",
  async (speed) => {
    setWorkClock();
    const ghost = new Ghost(await rerunOf(replay));
    const match = await Match.open({ ...checkSetup("classic"), seed: 1 });
    onTestFinished(() => match.close());
    await match.restart();
    match.speed = speed;
    match.play(0);
    for (const { atMs, step } of moments.slice(0, 200)) {
      match.advanceTo(atMs / speed);
      ghost.advanceTo(match.playedMs);
      expect(ghost.rerun.game.steps).toBe(step);
    }
    match.pause(2000 / speed);
    match.advanceTo(2200 / speed);
    ghost.advanceTo(match.playedMs);
    expect([match.game.steps, ghost.rerun.game.steps]).toEqual([20, 50]);
  },
);

test("a ghost leaves soon after its end, and is back at the start for the next round", async () => {
  setWorkClock();
  const ghost = new Ghost(await rerunOf(replay));
  ghost.advanceTo(3100);
  expect([ghost.rerun.game.hash, ghost.visible]).toEqual([replay.hash, true]);
  ghost.advanceTo(5000);
  expect(ghost.visible).toBe(false);
  await ghost.restart();
  ghost.advanceTo(60);
  expect([ghost.rerun.game.steps, ghost.glide, ghost.visible]).toEqual([1, 0.5, true]);
});

test("splits are round scores up to the best, each at the first time that it was reached", () => {
  expect(splitsOf(courseOf([13, 19, 25, 13, 25, 70, 76]))).toEqual([
    { score: 20, bestMs: 200 },
    ...[30, 40, 50, 60, 70].map((score) => ({ score, bestMs: 500 })),
    { score: 76, bestMs: 600 },
  ]);
  expect(splitsOf(courseOf([0, 1, 2])).map(({ score }) => score)).toEqual([1, 2]);
  expect(splitsOf(courseOf([0, 123_456]))).toHaveLength(7);
  expect(splitsOf(courseOf([13, 19, 7]))).toEqual([]);
});

test("a split keeps its first time when the score falls and rises again", () => {
  let splits = splitsOf(courseOf([0, 1, 2, 3]));
  for (const [score, atMs] of [[2, 150], [0, 200], [2, 300]]) {
    splits = passSplits(splits, score, atMs);
  }
  expect(splits.map(({ playedMs }) => playedMs)).toEqual([150, 150, undefined]);
});
