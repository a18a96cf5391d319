import { useLayoutEffect, useState } from "preact/hooks";
import { catalog, type Mode } from "../../engine/catalog.ts";
import { type Setup, setupKey } from "../../engine/setup.ts";
import type { Score } from "../../scores/ranking.ts";
import { useLoaded } from "../../ui/hooks.ts";
import { historyOf, leadersOf } from "./storage/scores.ts";
import { scoreChanges } from "./storage/storage_events.ts";

/** The top ten of each of a game's rankings, kept up to date. Undefined until they are read. */
export function useLeaders(mode: Mode): Score[] | undefined {
  return useLoaded(() => leadersOf(mode), [mode, scoreChanges.value]).value;
}

export function hasTodaysRules({ mode, revision }: Score): boolean {
  return revision === catalog[mode].revision;
}

/** Like `useLeaders`, but only the rankings that a new game can enter. */
export function useCurrentLeaders(mode: Mode): Score[] | undefined {
  return useLeaders(mode)?.filter(hasTodaysRules);
}

export function withSetup(scores: readonly Score[], setup: Setup): Score[] {
  return scores.filter((score) => setupKey(score) === setupKey(setup));
}

export interface History {
  /** Newest first. */
  readonly games: readonly Score[];
  /** False while only the newest part of a long history has been read. */
  readonly whole: boolean;
}

export function useHistory(mode: Mode): History | undefined {
  const [history, setHistory] = useState<History>();
  useLayoutEffect(() => {
    let wanted = true;
    historyOf(mode, (games) => wanted && setHistory((shown) => shown ?? { games, whole: false }))
      .then((games) => wanted && setHistory({ games, whole: true }));
    return () => void (wanted = false);
  }, [mode, scoreChanges.value]);
  return history;
}
