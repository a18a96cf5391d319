import type { ComponentChildren, VNode } from "preact";
import { useRef } from "preact/hooks";
import { isOnMenu } from "../../engine/menu.ts";
import { closingMsOf, isOpenDay } from "../../scores/admission.ts";
import type { Entry } from "../../scores/api.ts";
import { formatDate, formatNumber } from "../../ui/format.ts";
import { describeScore, formatScore, scoreHeading } from "../../ui/game/score_words.ts";
import type { View } from "../../ui/game/view.ts";
import { addressOfEntry } from "../../ui/links.ts";
import { Dialog } from "../../ui/parts/dialog.tsx";
import { useRemembered, useReturnToLink } from "../../ui/place.ts";
import { uiTexts } from "../../ui/texts.ts";
import {
  describeFailure,
  type LeaderboardChoice,
  leaderboardTexts,
  OutageError,
  WithdrawButton,
} from "../leaderboard/mod.ts";
import { formatMoment, ReplayLinks, scoreTexts } from "../scores/mod.ts";
import { leaderboardScreenTexts } from "./texts.ts";
import { type LeaderboardReading, useLeaderboard } from "./use_leaderboard.ts";
import { useSteadyRows } from "./use_steady_rows.ts";

interface ListProps {
  choice: LeaderboardChoice;
  reading: LeaderboardReading;
  view: View;
}

/** A score with its replay, which on an open day only its sender may see. */
function ScoreCells({ entry, choice, reading, view }: { entry: Entry } & ListProps): VNode {
  const { daily, setup } = choice;
  const texts = leaderboardScreenTexts.value;
  const isSecret = daily && isOpenDay(daily, Date.now()) && !reading.sentOf(entry)?.key;
  return (
    <>
      <td class="score-points">{formatScore(view, { ...setup, score: entry.score })}</td>
      <td class="score-links">
        {!isSecret && (
          <ReplayLinks
            address={addressOfEntry(entry)}
            watch={texts.watchEntry(entry.name)}
            race={texts.raceEntry(entry.name)}
          />
        )}
      </td>
    </>
  );
}

function Failure({ reading: { error, readMore } }: Pick<ListProps, "reading">): VNode {
  return (
    <div class="leaderboard-note" role="status">
      <p>{describeFailure(error)}</p>
      {error instanceof OutageError && error.outage === "absent"
        ? (
          <>
            <p class="quiet">{leaderboardScreenTexts.value.worksWithout}</p>
            <a class="button" href="#/scores">{uiTexts.value.myScores}</a>
          </>
        )
        : <button type="button" class="button" onClick={readMore}>{uiTexts.value.reload}</button>}
    </div>
  );
}

interface TableProps extends Pick<ListProps, "reading" | "view"> {
  /** Those before the score's. */
  headings: string[];
  empty: string;
  children: ComponentChildren;
}

/** A list with its count and the way to more of it, or why there is none. */
function Table({ reading, view, headings, empty, children }: TableProps): VNode {
  const texts = leaderboardScreenTexts.value;
  const { page, error, loading, readMore } = reading;
  const failure = !!error && <Failure reading={reading} />;
  if (!page?.entries.length) {
    return failure || <p class="leaderboard-note quiet">{page ? empty : texts.loading}</p>;
  }
  const all = [...headings, scoreHeading(view), leaderboardTexts.value.replay];
  return (
    <>
      <table class="score-table leaderboard-table">
        <thead>
          <tr>{all.map((heading) => <th key={heading} scope="col">{heading}</th>)}</tr>
        </thead>
        {children}
      </table>
      {failure || (
        <footer class="spread">
          <small role="status">
            {texts.shownOf(formatNumber(page.entries.length), formatNumber(page.total))}
          </small>
          {page.next && (
            <button type="button" class="button" aria-busy={loading} onClick={readMore}>
              {texts.more}
            </button>
          )}
        </footer>
      )}
    </>
  );
}

/** All of one name's games on a leaderboard. Those sent from this device can be withdrawn. */
function PlayerGames(
  { choice, view, name, onClose }: Omit<ListProps, "reading"> & { name: string; onClose(): void },
): VNode {
  const texts = leaderboardScreenTexts.value;
  const reading = useLeaderboard(choice, name);
  return (
    <Dialog title={texts.gamesOf(name)} onClose={onClose}>
      <Table reading={reading} view={view} headings={[scoreTexts.value.date]} empty={texts.noGames}>
        <tbody>
          {reading.page?.entries.map((entry) => {
            const sent = reading.sentOf(entry);
            const playedAtMs = Date.parse(entry.playedAt);
            return (
              <tr key={entry.id} data-own={!!sent}>
                <td class="score-about">
                  {formatDate(playedAtMs)}
                  <small>{formatDate(playedAtMs, { timeStyle: "short" })}</small>
                  {sent && (
                    <WithdrawButton
                      sent={sent}
                      words={describeScore(view, { ...choice.setup, score: entry.score })}
                    />
                  )}
                </td>
                <ScoreCells entry={entry} choice={choice} reading={reading} view={view} />
              </tr>
            );
          })}
        </tbody>
      </Table>
    </Dialog>
  );
}

function PlayerRow(
  { open, ...cells }: { entry: Entry; open(name: string): void } & ListProps,
): VNode {
  const texts = leaderboardScreenTexts.value;
  const { entry: { id, rank, name, playedAt }, reading } = cells;
  const isOwn = id === reading.page!.own?.id || !!reading.sentOf(cells.entry);
  return (
    <tr data-own={isOwn}>
      <td class="score-place">
        <span data-podium={rank <= 3}>{formatNumber(rank)}</span>
      </td>
      <td class="score-about">
        <button
          type="button"
          class="player-name"
          aria-haspopup="dialog"
          title={texts.gamesOf(name)}
          onClick={() => open(name)}
        >
          <bdi>{name}</bdi> {isOwn && <strong class="badge">{texts.you}</strong>}
          <small>{formatDate(Date.parse(playedAt))}</small>
        </button>
      </td>
      <ScoreCells {...cells} />
    </tr>
  );
}

/** Each name's best on one leaderboard. This device's is shown under them if it is further down. */
export function Leaderboard({ choice, reading, view }: ListProps): VNode {
  const texts = leaderboardScreenTexts.value;
  const [player, setPlayer] = useRemembered("player", "");
  const body = useRef<HTMLTableSectionElement>(null);
  useSteadyRows(body);
  useReturnToLink(!!reading.page && !reading.loading);

  const { entries = [], own } = reading.page ?? {};
  const { daily, setup } = choice;
  const { refusals } = leaderboardTexts.value;
  const isOpen = !daily || isOpenDay(daily, Date.now());
  const empty = !isOpen
    ? texts.closedEmpty
    : daily || isOnMenu(setup)
    ? texts.empty
    : refusals["off-menu"];
  const row = (entry: Entry): VNode => (
    <PlayerRow
      key={entry.id}
      entry={entry}
      choice={choice}
      reading={reading}
      view={view}
      open={setPlayer}
    />
  );
  const { rank, name } = scoreTexts.value;
  return (
    <>
      <Table reading={reading} view={view} headings={[rank, name]} empty={empty}>
        <tbody ref={body}>{entries.map(row)}</tbody>
        {own && !entries.some(({ id }) => id === own.id) && <tfoot>{row(own)}</tfoot>}
      </Table>
      {daily && entries.length > 0 && (
        <small>{isOpen ? texts.closesAt(formatMoment(closingMsOf(daily))) : texts.closed}</small>
      )}
      {player && (
        <PlayerGames
          choice={choice}
          view={view}
          name={player}
          onClose={() => setPlayer("")}
        />
      )}
    </>
  );
}
