import type { Mode } from "../../engine/catalog.ts";
import { type Setup, setupKey } from "../../engine/setup.ts";
import { scoreChanges, scoresOf } from "../../play/storage/scores.ts";
import type { Score } from "../../scores/ranking.ts";
import { useLoaded } from "../hooks.ts";

/** This device's scores in one game, kept up to date. Undefined until they are read. */
export function useScores(mode: Mode): Score[] | undefined {
  return useLoaded(() => scoresOf(mode), [mode, scoreChanges.value]).value;
}

export function withSetup(scores: readonly Score[], setup: Setup): Score[] {
  return scores.filter((score) => setupKey(score) === setupKey(setup));
}
