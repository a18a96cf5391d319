import { expect, test } from "vitest";
import { clockTimeOf } from "../../web/scores/clock_time.ts";
import { progressOf, roundUp } from "../../web/scores/progress.ts";
import { rankingOf, topTen } from "../../web/scores/ranking.ts";
import { aScore } from "./kept_games.ts";

test("a tie goes to the newer game; 0 can enter in Classic only, but not a negative, practised or piloted one", () => {
  const scores = [
    aScore({ id: "undated", playedAtMs: undefined }),
    aScore({ id: "older", playedAtMs: 1 }),
    aScore({ id: "newer", playedAtMs: 2, marks: ["chosen-seed"] }),
    aScore({ id: "zero", score: 0 }),
    aScore({ id: "crashed", mode: "lander", score: 0 }),
    aScore({ id: "negative", score: -1 }),
    aScore({ id: "practice", score: 99, marks: ["practice"] }),
    aScore({ id: "piloted", score: 99, marks: ["pilot"] }),
  ];
  expect(topTen(scores).map(({ id }) => id)).toEqual(["newer", "older", "undated", "zero"]);
});

test("only the best ten are listed", () => {
  const scores = Array.from({ length: 12 }, (_, score) => aScore({ score }));
  expect(topTen(scores).map(({ score }) => score)).toEqual([11, 10, 9, 8, 7, 6, 5, 4, 3, 2]);
});

test("options and revisions have rankings of their own", () => {
  const scores = [{}, { revision: 2 }, { options: { level: 2, walls: false } }, { options: {} }];
  expect(new Set(scores.map(aScore).map(rankingOf)).size).toBe(4);
});

test("progress runs from the oldest game, averages a long history, and keeps every best", () => {
  const history = [
    aScore({ score: 500, marks: ["practice"] }),
    aScore({ score: 700, marks: ["pilot"] }),
    ...[10, 30, 4, 8, -2, 20].map((score, place) => aScore({ score, playedAtMs: place * 1000 }))
      .reverse(),
    aScore({ score: 600, playedAtMs: undefined }),
  ];
  expect(progressOf(history, 3)).toEqual({
    points: [{ mean: 20, best: 30 }, { mean: 6, best: 30 }, { mean: 9, best: 30 }],
    games: 6,
    from: clockTimeOf(history[7]),
    to: clockTimeOf(history[2]),
  });
  expect(progressOf(history, 60).points.map(({ mean }) => mean)).toEqual([10, 30, 4, 8, -2, 20]);
  expect(progressOf(history.slice(0, 2), 60)).toBeUndefined();
});

test("an axis ends on a round number", () => {
  expect([-3, 0, 1, 7, 100, 101, 411, 999].map(roundUp)).toEqual([0, 0, 1, 8, 100, 200, 600, 1000]);
});
