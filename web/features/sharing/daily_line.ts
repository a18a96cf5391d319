import { dailyChallenge } from "../../engine/daily.ts";
import type { ScoreMark } from "../../scores/ranking.ts";
import { formatNumber } from "../../ui/format.ts";
import type { View } from "../../ui/game/view.ts";
import { dailyLink, fullLink } from "../../ui/links.ts";
import { describeOptions } from "../../ui/options/option_words.ts";
import { describeMark } from "../scores/mod.ts";
import { sharingTexts } from "./texts.ts";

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
    ...marks.map((mark) => describeMark(mark, date)),
  ];
  const words = sharingTexts.value.line(date, game.join(" · "), formatNumber(score));
  return `${words} ${fullLink(dailyLink(date))}`;
}
