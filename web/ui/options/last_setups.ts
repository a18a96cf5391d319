import type { Options } from "../../engine/binding/options.ts";
import type { Mode } from "../../engine/catalog.ts";
import { checkSetup, type Setup } from "../../engine/setup.ts";
import { setting } from "../setting.ts";

const lastOptions = setting<Partial<Record<Mode, Options>>>("options", {});
const played = setting<Partial<Setup>>("last-played", {});

/** The options that the player last chose for a game, or its defaults. */
export function lastSetup(mode: Mode): Setup {
  try {
    return checkSetup(mode, lastOptions.value[mode]);
  } catch {
    return checkSetup(mode);
  }
}

export function rememberSetup({ mode, options }: Setup): void {
  lastOptions.value = { ...lastOptions.value, [mode]: options };
}

/** The game and options of the last round that the player began, if there was one. */
export function lastPlayed(): Setup | undefined {
  try {
    return checkSetup(played.value.mode!, played.value.options);
  } catch {
    return undefined;
  }
}

export function rememberPlayed({ mode, options }: Setup): void {
  played.value = { mode, options };
}
