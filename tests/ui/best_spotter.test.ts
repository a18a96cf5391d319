import { expect, test } from "vitest";
import { BestSpotter } from "../../web/ui/game/best_spotter.ts";

test.each([
  ["passing and ending above it", 20, [13, 20, 21, 30, 30], ",passed,,set"],
  ["falling back and passing again", 20, [13, 25, 10, 25, 25], "passed,,,set"],
  ["passing, and ending level", 20, [13, 25, 20], "passed,"],
  ["starting above it", 5, [13, 19, 19], ",set"],
  ["a first score", 0, [0, 1, 1], ",set"],
  ["a first game without points", 0, [0, 0], ""],
  ["practice", undefined, [0, 50, 50], ","],
])("%s", (_, best, [start, ...scores], expected) => {
  const watch = new BestSpotter(start, false);
  const moments = scores.map((score, at) => watch.update(score, at === scores.length - 1, best));
  expect(moments.join()).toBe(expected);
  expect(watch.update(scores.at(-1), true, best)).toBeUndefined();
});
