import type { Options } from "../../engine/binding/options.ts";
import { formatNumber, formatTime } from "../../ui/format.ts";
import type { View } from "../../ui/game/view.ts";
import { summarise, type Summary } from "./statistics.ts";

/** What games are compared by. */
export interface Measure {
  valuesOf(scores: readonly number[]): readonly number[];
  summarise(values: readonly number[]): Summary;
  format(value: number): string;
}

const POINTS: Measure = {
  valuesOf: (scores) => scores,
  summarise,
  format: (points) => formatNumber(Math.round(10 * points) / 10),
};

/** In a race against the clock only a win has a time, and the least is the best. */
export function measureOf({ timing }: Pick<View, "timing">, options: Options): Measure {
  if (!timing) return POINTS;
  return {
    valuesOf: (scores) =>
      scores.filter((score) => score > 0).map((score) => timing.timeOf(options, score)),
    summarise(times): Summary {
      const summary = summarise(times);
      return { ...summary, worst: summary.best, best: summary.worst };
    },
    format: (ms) => formatTime(Math.round(ms)),
  };
}
