import type { VNode } from "preact";
import { isOnMenu } from "../../engine/menu.ts";
import type { Entry } from "../../scores/api.ts";
import { formatDate, formatNumber } from "../../ui/format.ts";
import { addressOfEntry } from "../../ui/links.ts";
import { useReturnToLink } from "../../ui/place.ts";
import { uiTexts } from "../../ui/texts.ts";
import { ReplayLinks, scoreTexts } from "../scores/mod.ts";
import type { LeaderboardChoice } from "./choice.ts";
import { OutageError, RefusedError } from "./client.ts";
import { describeApiError } from "./sending_words.ts";
import { leaderboardTexts } from "./texts.ts";
import { useStandings } from "./use_standings.ts";

function Row({ entry, own }: { entry: Entry; own: boolean }): VNode {
  const texts = leaderboardTexts.value;
  const { rank, name, score, playedAt } = entry;
  return (
    <tr data-own={own}>
      <td class="score-place">
        <span data-podium={rank <= 3}>{formatNumber(rank)}</span>
      </td>
      <td class="score-about">
        <bdi>{name}</bdi> {own && <strong class="badge">{texts.you}</strong>}
        <small>{formatDate(Date.parse(playedAt))}</small>
      </td>
      <td class="score-points">{formatNumber(score)}</td>
      <td class="score-links">
        <ReplayLinks
          address={addressOfEntry(entry)}
          watch={texts.watchEntry(name)}
          race={texts.raceEntry(name)}
        />
      </td>
    </tr>
  );
}

function Failure({ error, retry }: { error: unknown; retry(): void }): VNode {
  const texts = leaderboardTexts.value;
  const outage = error instanceof OutageError ? error.outage : "unreachable";
  return (
    <div class="standings-note" role="status">
      <p>
        {error instanceof RefusedError ? describeApiError(error.refusal) : texts.outages[outage]}
      </p>
      {outage === "absent"
        ? (
          <>
            <p class="quiet">{texts.worksWithout}</p>
            <a class="button" href="#/scores">{uiTexts.value.myScores}</a>
          </>
        )
        : <button type="button" class="button" onClick={retry}>{uiTexts.value.reload}</button>}
    </div>
  );
}

/** The entries of one leaderboard. This device's best is shown under them if it is further down. */
export function Standings({ choice }: { choice: LeaderboardChoice }): VNode {
  const texts = leaderboardTexts.value;
  const { page, error, loading, isOwn, readMore } = useStandings(choice);
  useReturnToLink(!!page && !loading);
  const failure = !!error && <Failure error={error} retry={readMore} />;
  if (!page) return failure || <p class="standings-note quiet">{texts.loading}</p>;
  const { entries, own, total, next } = page;
  if (entries.length === 0) {
    const isRanked = choice.daily || isOnMenu(choice.setup);
    return (
      <p class="standings-note quiet">{isRanked ? texts.empty : texts.refusals["off-menu"]}</p>
    );
  }
  const farDown = own && isOwn(own) && !entries.some(({ id }) => id === own.id);
  const { rank, name } = scoreTexts.value;
  const headings = [rank, name, uiTexts.value.score, texts.replay];
  return (
    <>
      <table class="score-table standings">
        <thead>
          <tr>{headings.map((heading) => <th key={heading} scope="col">{heading}</th>)}</tr>
        </thead>
        <tbody>
          {entries.map((entry) => <Row key={entry.id} entry={entry} own={isOwn(entry)} />)}
        </tbody>
        {farDown && (
          <tfoot>
            <Row entry={own} own />
          </tfoot>
        )}
      </table>
      {failure || (
        <footer class="spread">
          <small role="status">
            {texts.shownOf(formatNumber(entries.length), formatNumber(total))}
          </small>
          {next && (
            <button type="button" class="button" aria-busy={loading} onClick={readMore}>
              {texts.more}
            </button>
          )}
        </footer>
      )}
    </>
  );
}
