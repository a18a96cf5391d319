import type { VNode } from "preact";
import { catalog } from "../../../engine/catalog.ts";
import type { Score } from "../../../scores/ranking.ts";
import { Icon, ICONS } from "../../parts/icon.tsx";
import { describeOptions } from "../../parts/option_words.ts";
import { LATER_ICONS } from "../../parts/later_icons.ts";
import { playTexts } from "../../texts/en/play.ts";
import { scoreTexts } from "../../texts/en/scores.ts";
import { formatDate, formatNumber } from "../../texts/format.ts";
import type { View } from "../../games/view.ts";
import { hasTodaysRules } from "./use_scores.ts";

/** A score's options in a few words, or nothing for a game that has none. */
export function describeBoard(view: View, score: Score): string {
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

type Marked = Partial<Pick<Score, "marks" | "daily" | "imported">>;

export function Marks({ marks = [], daily, imported }: Marked): VNode {
  const words = scoreTexts.value.marks;
  const shown = [
    ...marks.map((mark) => words[mark]),
    daily && words.daily,
    imported && words.imported,
  ];
  return (
    <>
      {shown.map((word) =>
        word && (
          <>
            {" "}
            <span class="mark">{word}</span>
          </>
        )
      )}
    </>
  );
}

function ReplayLinks({ id, score }: Score): VNode {
  const { watch, race } = scoreTexts.value;
  const link = (screen: string, label: string, path: string): VNode => (
    <a class="icon-button" href={`#/${screen}/${id}`} aria-label={label} title={label}>
      <Icon path={path} />
    </a>
  );
  return (
    <>
      {link("replay", watch(formatNumber(score)), ICONS.play)}
      {link("race", race(formatNumber(score)), LATER_ICONS.ghost)}
    </>
  );
}

interface ScoreTableProps {
  rows: readonly Score[];
  view: View;
  /** A ranking is numbered and led by names; a history is led by dates. */
  kind: "ranking" | "history";
  withOptions: boolean;
  /** For a ranking: dates under the names. */
  withDates?: boolean;
}

export function ScoreTable({ rows, view, kind, withOptions, withDates }: ScoreTableProps): VNode {
  const texts = scoreTexts.value;
  const ranked = kind === "ranking";
  const withReplays = rows.some(({ hasReplay }) => hasReplay);

  function describe(row: Score): VNode {
    const { name, playedAtMs } = row;
    const dated = playedAtMs !== undefined;
    const details = [
      withOptions && describeBoard(view, row),
      withDates && dated && formatDate(playedAtMs),
    ].filter(Boolean).join(" · ");
    return (
      <>
        {ranked
          ? <bdi>{name || texts.unnamed}</bdi>
          : dated
          ? formatMoment(playedAtMs)
          : texts.undated}
        <small>
          {!ranked && name && (
            <>
              <bdi>{name}</bdi>
              {details && " · "}
            </>
          )}
          {details}
          <Marks {...row} />
        </small>
      </>
    );
  }

  return (
    <table class="score-table">
      <thead class="unseen">
        <tr>
          {ranked && <th>{texts.rank}</th>}
          <th>{ranked ? texts.name : texts.date}</th>
          <th>{playTexts.value.score}</th>
          {withReplays && <th>{texts.replay}</th>}
        </tr>
      </thead>
      <tbody>
        {rows.map((row, place) => (
          <tr key={row.id}>
            {ranked && <td class="score-place">{place + 1}</td>}
            <td class="score-about">{describe(row)}</td>
            <td class="score-points">{formatNumber(row.score)}</td>
            {withReplays && <td class="score-links">{row.hasReplay && <ReplayLinks {...row} />}
            </td>}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
