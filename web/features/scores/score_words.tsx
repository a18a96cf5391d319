import { Fragment, type VNode } from "preact";
import { catalog } from "../../engine/catalog.ts";
import { hasTodaysRules, type Score, type ScoreMark } from "../../scores/ranking.ts";
import { formatDate } from "../../ui/format.ts";
import type { View } from "../../ui/game/view.ts";
import { describeOptions } from "../../ui/options/option_words.ts";
import { scoreTexts } from "./texts.ts";

/** A score's options and rules in a few words, or nothing for a game that has no options. */
export function describeRanking(view: View, score: Score): string {
  const texts = scoreTexts.value;
  const unknown =
    Object.keys(score.options).length < Object.keys(catalog[score.mode].options).length;
  return [
    unknown ? texts.unknownOptions : describeOptions(view.texts.value, score),
    !hasTodaysRules(score) && texts.olderRules(score.revision),
  ].filter(Boolean).join(" · ");
}

export function formatMoment(timeMs: number): string {
  return formatDate(timeMs, { dateStyle: "medium", timeStyle: "short" });
}

/** Everyone knows a day's seed, so there a chosen one means that a ghost showed the way. */
export function describeMark(mark: ScoreMark, daily?: string): string {
  return scoreTexts.value.marks[daily && mark === "chosen-seed" ? "raced" : mark];
}

type MarksProps = Pick<Score, "marks" | "daily" | "imported" | "unfinished">;

export function Marks({ marks, daily, imported, unfinished }: MarksProps): VNode {
  const words = scoreTexts.value.marks;
  const shown = marks.map((mark) => describeMark(mark, daily));
  if (daily) shown.push(words.daily);
  if (unfinished) shown.push(words.unfinished);
  if (imported) shown.push(words.imported);
  return (
    <>
      {shown.map((word) => (
        <Fragment key={word}>
          {" "}
          <span class="mark">{word}</span>
        </Fragment>
      ))}
    </>
  );
}
