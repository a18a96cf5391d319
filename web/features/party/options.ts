import { catalog } from "../../engine/catalog.ts";
import { checkSetup } from "../../engine/setup.ts";
import type { MatchSettings } from "../../ui/game/live.ts";
import { playLink } from "../../ui/links.ts";
import { rememberSetup } from "../../ui/options/last_setups.ts";
import { replaceRoute } from "../../ui/router.ts";

/** What the lobby offers. Any of them go together. An address may name others. */
export const CHOICES = {
  players: [1, 2, 3, 4],
  rivals: [0, 2, 6, 12],
  size: [22, 32, 48],
  seconds: [60, 120, 180, 300],
  ms: [140, 100, 70],
} as const;

export type OptionName = keyof typeof CHOICES;

/** Several people share one view of the whole board, and on a larger one could not see their snakes. */
export const LONGEST_SHARED_SIDE = 128;

/** Opens the screen with one option changed. Those that no longer fit are lowered. */
export function choose(settings: MatchSettings, name: OptionName, value: number): void {
  const options = { ...settings.options, [name]: value } as Record<OptionName, number>;
  if (options.players > 1) options.size = Math.min(options.size, LONGEST_SHARED_SIDE);
  const mostRivals = catalog[settings.mode].options.rivals.rangeGiven!(options).max;
  const setup = checkSetup(settings.mode, {
    ...options,
    rivals: Math.min(options.rivals, mostRivals),
  });
  rememberSetup(setup);
  replaceRoute(playLink({ ...setup, seed: settings.seed }));
}
