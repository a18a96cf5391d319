import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { Mode } from "../../engine/catalog.ts";
import { hasTodaysRules, rankingOf, type Score, topTen } from "../../scores/ranking.ts";
import type { View } from "../../ui/game/view.ts";
import { useLifetime, useLoaded } from "../../ui/hooks.ts";
import { playLink } from "../../ui/links.ts";
import { lastSetup } from "../../ui/options/last_setups.ts";
import { Icon, ICONS } from "../../ui/parts/icon.tsx";
import { useRemembered, useReturnToLink } from "../../ui/place.ts";
import { uiTexts } from "../../ui/texts.ts";
import { historyOf, leadersOf, scoreChanges, ScoreTable, scoreTexts } from "../scores/mod.ts";
import { Bests } from "./bests.tsx";
import { HistoryPanel } from "./history_panel.tsx";
import { ProgressChart } from "./progress_chart.tsx";
import { historyTexts } from "./texts.ts";

/** Newest first. It is not `whole` while only the newest part of a long history has been read. */
function useHistory(mode: Mode): { games: Score[]; whole: boolean } | undefined {
  const [history, setHistory] = useState<{ games: Score[]; whole: boolean }>();
  useLifetime(async (signal) => {
    const games = await historyOf(mode, (games) => {
      if (!signal.aborted) setHistory((shown) => shown ?? { games, whole: false });
    });
    if (!signal.aborted) setHistory({ games, whole: true });
  }, [mode, scoreChanges.value]);
  return history;
}

function NothingPlayed({ mode, view }: { mode: Mode; view: View }): VNode {
  const { name, tagline } = view.texts.value;
  return (
    <section class="panel nothing-played">
      <h2>{historyTexts.value.empty(name)}</h2>
      <p class="quiet">{tagline}</p>
      <a class="button primary" href={playLink(lastSetup(mode))}>
        <Icon path={ICONS.play} /> {uiTexts.value.playGame(name)}
      </a>
    </section>
  );
}

/** All that the device knows of one game. Choosing one of its bests narrows the rest to that ranking. */
export function GameRecords({ mode, view }: { mode: Mode; view: View }): VNode | null {
  const leaders = useLoaded(() => leadersOf(mode), [mode, scoreChanges.value]).value;
  const history = useHistory(mode);
  const [chosen, choose] = useRemembered<string | undefined>("ranking", undefined);
  const ranking = leaders?.some((score) => rankingOf(score) === chosen) ? chosen : undefined;
  const isInRanking = (score: Score): boolean => rankingOf(score) === ranking;
  const games = useMemo(
    () => ranking ? history?.games.filter(isInRanking) : history?.games,
    [history, ranking],
  );
  useReturnToLink(!!leaders && !!history?.whole);
  if (!leaders || !history || !games) return null;
  if (history.games.length === 0) return <NothingPlayed mode={mode} view={view} />;

  const rows = topTen(leaders.filter(ranking ? isInRanking : hasTodaysRules));
  // Times on different levels have no order.
  const isComparable = !!ranking || !view.timing;
  return (
    <div class="records">
      <Bests leaders={leaders} view={view} ranking={ranking} onRanking={choose} />
      {isComparable && <ProgressChart games={history.whole ? games : undefined} view={view} />}
      {isComparable && (
        <section class="panel">
          <h2>{scoreTexts.value.topTen}</h2>
          {rows.length === 0
            ? <p class="quiet">{scoreTexts.value.empty}</p>
            : (
              <ScoreTable rows={rows} view={view} kind="ranking" withOptions={!ranking} withDates />
            )}
        </section>
      )}
      <HistoryPanel ranking={ranking} games={games} whole={history.whole} view={view} />
    </div>
  );
}
