import { type ReadonlySignal, useSignal } from "@preact/signals";
import { useRef } from "preact/hooks";
import type { Match } from "../../../ui/game/match.ts";
import { useLifetime } from "../../../ui/hooks.ts";
import { Rerun } from "../../replays/mod.ts";
import { bestReplay } from "../../scores/mod.ts";
import { passSplits, type Split, splitsOf } from "./splits.ts";

/** This round's splits, against what was the best when it began. None until there is a best. */
export function useSplits(match: Match): ReadonlySignal<readonly Split[]> {
  const splits = useSignal<readonly Split[]>([]);
  const known = useRef<{ scoreId: string; splits: Split[] } | undefined>(undefined);

  async function splitsOfBest(signal: AbortSignal): Promise<Split[]> {
    const best = await bestReplay(match.settings);
    if (!best) return [];
    if (known.current?.scoreId !== best.score.id) {
      const rerun = await Rerun.open(best.replay, signal);
      rerun.close();
      known.current = { scoreId: best.score.id, splits: splitsOf(rerun.timeline) };
    }
    return known.current.splits;
  }

  useLifetime(async (signal) => {
    splits.value = [];
    // A best that cannot be played again, such as a damaged one from a backup, leaves the timer alone.
    const all = await splitsOfBest(signal).catch(() => []);
    if (signal.aborted) return;
    // In a resumed round some are passed already, at times that nobody took.
    const untimed = all.filter(({ score }) => score <= match.game.score);
    let timed: readonly Split[] = all.slice(untimed.length);
    splits.value = all;
    const stopWatching = match.changes.subscribe(() => {
      const passed = passSplits(timed, match.game.score, match.playedMs);
      if (passed !== timed) splits.value = [...untimed, ...passed];
      timed = passed;
    });
    signal.addEventListener("abort", stopWatching);
  }, [match, match.round.value]);

  return splits;
}
