import { catalog, type Mode } from "../../engine/catalog.ts";
import { type Setup, setupKey } from "../../engine/setup.ts";
import { leadersOf, scoreChanges } from "../../play/storage/scores.ts";
import type { Score } from "../../scores/ranking.ts";
import { useLoaded } from "../hooks.ts";

/** The top tens of a game under today's rules, kept up to date. Undefined until they are read. */
export function useScores(mode: Mode): Score[] | undefined {
  const load = async (): Promise<Score[]> =>
    (await leadersOf(mode)).filter(({ revision }) => revision === catalog[mode].revision);
  return useLoaded(load, [mode, scoreChanges.value]).value;
}

export function withSetup(scores: readonly Score[], setup: Setup): Score[] {
  return scores.filter((score) => setupKey(score) === setupKey(setup));
}
