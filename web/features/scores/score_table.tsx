import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { clockTimeOf } from "../../scores/clock_time.ts";
import type { Score } from "../../scores/ranking.ts";
import { formatClockTime } from "../../ui/format.ts";
import { describeScore, formatScore, scoreHeading } from "../../ui/game/score_words.ts";
import type { View } from "../../ui/game/view.ts";
import { raceLink, replayLink } from "../../ui/links.ts";
import { Dialog } from "../../ui/parts/dialog.tsx";
import { Icon, IconButton, ICONS } from "../../ui/parts/icon.tsx";
import { NameField, useNaming } from "./name_field.tsx";
import { describeRanking, Marks } from "./score_words.tsx";
import { copyKeepers } from "./storage/changes.ts";
import { scoreTexts } from "./texts.ts";

/** The links that watch and race the replay at an address, with their labels. */
export function ReplayLinks(
  { address, watch, race }: Record<"address" | "watch" | "race", string>,
): VNode {
  return (
    <>
      <a class="icon-button" href={replayLink(address)} aria-label={watch} title={watch}>
        <Icon path={ICONS.watch} />
      </a>
      <a class="icon-button" href={raceLink(address)} aria-label={race} title={race}>
        <Icon path={ICONS.ghost} />
      </a>
    </>
  );
}

function RenameDialog(
  { score, view, onClose }: { score: Score; view: View; onClose(): void },
): VNode {
  const texts = scoreTexts.value;
  const naming = useNaming(score.id, score.name);
  const published = copyKeepers.map((keeper) => keeper.publishedName(score.id)).find(Boolean);
  return (
    <Dialog title={texts.rename(describeScore(view, score))} onClose={onClose}>
      <NameField naming={naming} label={texts.name} autoFocus onDone={onClose} />
      {published && <small>{texts.staysOnLeaderboard(published)}</small>}
      <div class="actions">
        <button type="button" class="button primary" onClick={onClose}>{texts.done}</button>
      </div>
    </Dialog>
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
  const { view } = shown;
  const ranked = shown.kind === "ranking";
  const [renaming, setRenaming] = useState<Score>();

  return (
    <>
      <table class="score-table">
        <thead class="unseen">
          <tr>
            {ranked && <th>{texts.rank}</th>}
            <th>{ranked ? texts.name : texts.date}</th>
            <th>{scoreHeading(view)}</th>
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
              <td class="score-points">{formatScore(view, row)}</td>
              <td class="score-links">
                {row.hasReplay && (
                  <ReplayLinks
                    address={row.id}
                    watch={texts.watch(describeScore(view, row))}
                    race={texts.race(describeScore(view, row))}
                  />
                )}
                <IconButton
                  path={ICONS.rename}
                  label={texts.rename(describeScore(view, row))}
                  onClick={() => setRenaming(row)}
                />
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      {renaming && (
        <RenameDialog
          score={renaming}
          view={view}
          onClose={() => setRenaming(undefined)}
        />
      )}
    </>
  );
}
