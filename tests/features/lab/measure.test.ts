import { expect, test } from "vitest";
import { measureOf } from "../../../web/features/lab/measure.ts";

function figuresOf(measure, scores) {
  const values = measure.valuesOf(scores);
  const { mean, worst, best } = measure.summarise(values);
  return [values.length, ...[mean, worst, best].map(measure.format)];
}

test("points count in every game, and the most are the best", () => {
  expect(figuresOf(measureOf({}, {}), [0, 1, 100])).toEqual([3, "33.7", "0", "100"]);
});

test("a race is measured by the times of its wins, and the least is the best", () => {
  const timing = { timeOf: ({ limitMs }, score) => limitMs - score };
  const measure = measureOf({ timing }, { limitMs: 30_000 });
  expect(figuresOf(measure, [0, 29_000, 0, 27_499])).toEqual([2, "1.751s", "2.501s", "1.000s"]);
});
