// How a score is shown. In a race against the clock it stands for a time, and only that is shown.

import type { Score } from "../../scores/ranking.ts";
import { formatNumber, formatTime } from "../format.ts";
import { uiTexts } from "../texts.ts";
import type { View } from "./view.ts";

type Scored = Pick<Score, "options" | "score">;

/** By itself, as in a table. A lost race has no time. */
export function formatScore({ timing }: View, { options, score }: Scored): string {
  if (!timing) return formatNumber(score);
  return score > 0 ? formatTime(timing.timeOf(options, score)) : "–";
}

/** Within a sentence, where some languages give points a unit. */
export function describeScore(view: View, game: Scored): string {
  const figure = formatScore(view, game);
  return view.timing ? figure : uiTexts.value.points(figure);
}

export function scoreHeading({ timing }: View): string {
  return uiTexts.value[timing ? "time" : "score"];
}
