import { type ReadonlySignal, useSignal } from "@preact/signals";
import { useMemo, useRef } from "preact/hooks";
import type { Match } from "../../../play/match.ts";
import type { Ending } from "../../../play/round.ts";
import { record } from "../../../play/storage/record.ts";
import { scoreChanges } from "../../../play/storage/storage_events.ts";
import { type Score, topTen } from "../../../scores/ranking.ts";
import type { View } from "../../games/view.ts";
import { useLifetime, useLoaded } from "../../hooks.ts";
import { rivalsOf } from "./rivals.ts";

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
  const { setup, revision } = match.core;
  const keptSoFar = useSignal<Ending | undefined>(undefined);
  const game = { ...setup, revision, daily: match.terms.daily };
  const table = useRef<Score[] | undefined>(undefined);
  table.current = useLoaded(() => rivalsOf(game).then(topTen), [scoreChanges.value]).value;

  function best(): number | undefined {
    const isAided = match.terms.watched || match.declarations.marks?.includes("practice");
    if (!table.current || isAided) return undefined;
    return table.current.find(({ id }) => id !== match.id)?.score ?? 0;
  }

  function countFeats(): number {
    const { score } = match.game;
    const isBest = score > (best() || Infinity);
    return Number(isBest) + Number(!!view.isCleared?.(setup.options, score));
  }

  useLifetime((signal) => {
    let featsKept = 0;

    function keepFeats(): void {
      if (!match.atStake) {
        featsKept = 0;
        keptSoFar.value = undefined;
      } else if (match.game.score > (keptSoFar.value?.score ?? 0)) {
        const feats = countFeats();
        if (feats <= (match.phase.value === "paused" ? 0 : featsKept)) return;
        featsKept = feats;
        record(keptSoFar.value = match.standing());
      }
    }

    const stops = [
      match.ending.subscribe((ending) => ending && record(ending)),
      match.changes.subscribe(keepFeats),
      match.phase.subscribe(keepFeats),
    ];
    signal.addEventListener("abort", () => stops.forEach((stop) => stop()));
  }, [match]);

  return useMemo(() => ({ best, keptSoFar }), [match]);
}
