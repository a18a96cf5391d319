import { dailyChallenge } from "../../../engine/daily.ts";
import type { ScoreMark } from "../../../scores/marks.ts";
import { describeOptions } from "../../parts/option_words.ts";
import { fullLink } from "../replays/addresses.ts";
import { dailyTexts } from "../../texts/en/daily.ts";
import { scoreTexts } from "../../texts/en/scores.ts";
import { formatNumber } from "../../texts/format.ts";
import type { View } from "../../games/view.ts";
import { dailyLink } from "./days.ts";

/** A day's game and options in a few words. */
export function describeChallenge(date: string, view: View): string {
  const texts = view.texts.value;
  return `${texts.name} · ${describeOptions(texts, dailyChallenge(date))}`;
}

/** One line to paste anywhere. Its link leads to the challenge, and gives nothing of it away. */
export function dailyLine(
  date: string,
  score: number,
  view: View,
  marks: readonly ScoreMark[] = [],
): string {
  const game = [
    describeChallenge(date, view),
    ...marks.map((mark) => scoreTexts.value.marks[mark]),
  ];
  const words = dailyTexts.value.line(date, game.join(" · "), formatNumber(score));
  return `${words} ${fullLink(dailyLink(date))}`;
}
