import { type ReadonlySignal, useSignal } from "@preact/signals";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { isCasual } from "../../engine/menu.ts";
import { type Score, topTen } from "../../scores/ranking.ts";
import type { Ending } from "../../scores/round.ts";
import type { Match } from "../../ui/game/match.ts";
import type { View } from "../../ui/game/view.ts";
import { useLoaded } from "../../ui/hooks.ts";
import { comparableScores, record, scoreChanges } from "../scores/mod.ts";

export interface ScoreKeeping {
  /** The score to beat: 0 before a first one, and undefined if this round cannot be ranked. */
  best(): number | undefined;
  /** What is kept already of the round in progress. */
  readonly keptSoFar: ReadonlySignal<Ending | undefined>;
}

/**
 * Keeps each round's score at the very moment that it ends. What is announced before the end, a
 * clear or a new best, is kept at once and brought up to date at each pause, so Stop cannot lose it.
 */
export function useScoreKeeping(match: Match, view: View): ScoreKeeping {
  const { mode, options, revision } = match.game;
  const keptSoFar = useSignal<Ending | undefined>(undefined);
  const game = { mode, options, revision, daily: match.settings.daily };
  const table = useRef<Score[] | undefined>(undefined);
  table.current = useLoaded(() => comparableScores(game).then(topTen), [scoreChanges.value]).value;

  function best(): number | undefined {
    const isAided = match.settings.watched || match.declarations.marks?.includes("practice");
    if (!table.current || isAided || isCasual(game)) return undefined;
    return table.current.find(({ id }) => id !== match.id)?.score ?? 0;
  }

  function countFeats(scoreAtStart: number): number {
    const { score } = match.game;
    // Classic starts with points, which may be more than a best.
    const isBest = score > Math.max(best() || Infinity, scoreAtStart);
    return Number(isBest) + Number(!!view.isCleared?.(options, score));
  }

  useLayoutEffect(() => {
    let featsKept = 0;
    let scoreAtStart = 0;

    function keepFeats(): void {
      if (!match.atStake) {
        featsKept = 0;
        if (match.game.steps === 0) scoreAtStart = match.game.score;
        keptSoFar.value = undefined;
      } else if (match.game.score > (keptSoFar.value?.score ?? 0)) {
        const feats = countFeats(scoreAtStart);
        if (feats <= (match.phase.value === "paused" ? 0 : featsKept)) return;
        featsKept = feats;
        record(keptSoFar.value = match.scoreSoFar());
      }
    }

    const stops = [
      match.ending.subscribe((ending) => ending && record(ending)),
      match.changes.subscribe(keepFeats),
      match.phase.subscribe(keepFeats),
    ];
    return () => stops.forEach((stop) => stop());
  }, [match]);

  return useMemo(() => ({ best, keptSoFar }), [match]);
}
