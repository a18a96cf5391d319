// What the screens know of a level without loading it. A `level` is an id or a tidy text.

import { LEVEL_IDS } from "../../engine/binding/tiles/campaign.ts";
import { DEFAULT_HEADER, HEADER_KEYS, type LevelHeader } from "../../engine/binding/tiles/level.ts";
import type { Setup } from "../../engine/setup.ts";
import { isRanked, type Score } from "../../scores/ranking.ts";
import { CAMPAIGN } from "./campaign.ts";
import { campaignNames } from "./names/texts.ts";
import { trialTexts } from "./texts.ts";

export function isBuiltIn(level: string): boolean {
  return LEVEL_IDS.includes(level);
}

export function setupOf(level: string): Setup {
  return { mode: "trial", options: { level } };
}

/** From 1, or 0 for a level of one's own. */
export function worldOf(level: string): number {
  return isBuiltIn(level) ? parseInt(level) : 0;
}

export function levelsOf(world: number): string[] {
  return LEVEL_IDS.filter((id) => worldOf(id) === world);
}

/** The built-in level so many places further on, or back. */
export function levelAfter(level: string, places: number): string | undefined {
  return isBuiltIn(level) ? LEVEL_IDS[LEVEL_IDS.indexOf(level) + places] : undefined;
}

/** A list shows many levels, and reading one whole may take a megabyte. */
export function headerField(text: string, key: keyof LevelHeader): string {
  const line = text.split("\n", HEADER_KEYS.length).find((line) => line.startsWith(`${key}: `));
  return line?.slice(`${key}: `.length) ?? String(DEFAULT_HEADER[key]);
}

export function nameOf(level: string): string {
  if (!isBuiltIn(level)) return headerField(level, "name") || trialTexts.value.unnamed;
  return campaignNames.value.levels[level as keyof typeof campaignNames.value.levels];
}

/** With its id, if it has one. */
export function titleOf(level: string): string {
  return isBuiltIn(level) ? `${level} ${nameOf(level)}` : nameOf(level);
}

/** The milliseconds that a win's score stands for. */
export function timeOf(level: string, score: number): number {
  const limit = isBuiltIn(level) ? CAMPAIGN[level].limit : Number(headerField(level, "limit"));
  return 1000 * limit - score;
}

/** The best time on a level, without the autopilot and at full speed. */
export function bestTime(scores: readonly Score[], level: string): number | undefined {
  const wins = scores.filter((game) => game.options.level === level && isRanked(game));
  return wins.length > 0 ? timeOf(level, Math.max(...wins.map(({ score }) => score))) : undefined;
}
