import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { clockTimeOf } from "../../scores/old_scores.ts";
import type { Score } from "../../scores/ranking.ts";
import { formatClockTime, formatNumber } from "../../ui/format.ts";
import type { View } from "../../ui/game/view.ts";
import { raceLink, replayLink } from "../../ui/links.ts";
import { Icon, IconButton, ICONS } from "../../ui/parts/icon.tsx";
import { uiTexts } from "../../ui/texts.ts";
import { RenameDialog } from "./rename_dialog.tsx";
import { describeRanking, Marks } from "./score_words.tsx";
import { scoreTexts } from "./texts.ts";

function ReplayLinks({ id, score }: Score): VNode {
  const { watch, race } = scoreTexts.value;
  const link = (href: string, label: string, path: string): VNode => (
    <a class="icon-button" href={href} aria-label={label} title={label}>
      <Icon path={path} />
    </a>
  );
  return (
    <>
      {link(replayLink(id), watch(formatNumber(score)), ICONS.watch)}
      {link(raceLink(id), race(formatNumber(score)), ICONS.ghost)}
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

type AboutProps = { row: Score } & Omit<ScoreTableProps, "rows">;

/** Who and when, with the details in a smaller line. */
function About({ row, view, kind, withOptions, withDates }: AboutProps): VNode {
  const texts = scoreTexts.value;
  const { name } = row;
  const time = clockTimeOf(row);
  const who = <bdi>{name || texts.unnamed}</bdi>;
  const when = time ? formatClockTime(time) : texts.undated;
  const details = [
    kind === "history" && name && who,
    withOptions && describeRanking(view, row),
    withDates && time && (
      <span key="date" class="score-date">{formatClockTime(time, { dateStyle: "medium" })}</span>
    ),
  ].filter(Boolean);
  return (
    <>
      {kind === "ranking" ? who : when}
      <small>
        {details.flatMap((detail, place) => place > 0 ? [" · ", detail] : [detail])}
        <Marks {...row} />
      </small>
    </>
  );
}

export function ScoreTable({ rows, ...shown }: ScoreTableProps): VNode {
  const texts = scoreTexts.value;
  const ranked = shown.kind === "ranking";
  const [renaming, setRenaming] = useState<Score>();

  return (
    <>
      <table class="score-table">
        <thead class="unseen">
          <tr>
            {ranked && <th>{texts.rank}</th>}
            <th>{ranked ? texts.name : texts.date}</th>
            <th>{uiTexts.value.score}</th>
            <th>{texts.actions}</th>
          </tr>
        </thead>
        <tbody>
          {rows.map((row, place) => (
            <tr key={row.id}>
              {ranked && <td class="score-place">{place + 1}</td>}
              <td class="score-about">
                <About row={row} {...shown} />
              </td>
              <td class="score-points">{formatNumber(row.score)}</td>
              <td class="score-links">
                {row.hasReplay && <ReplayLinks {...row} />}
                <IconButton
                  path={ICONS.rename}
                  label={texts.rename(formatNumber(row.score))}
                  onClick={() => setRenaming(row)}
                />
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      {renaming && <RenameDialog score={renaming} onClose={() => setRenaming(undefined)} />}
    </>
  );
}
