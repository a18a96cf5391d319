import type { Options } from "../../engine/binding/options.ts";
import type { Mode } from "../../engine/catalog.ts";
import { checkSetup, type Setup } from "../../engine/setup.ts";
import { ownTextOf } from "../../scores/own_text.ts";
import { withPackedText, withUnpackedText } from "../packed_text.ts";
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

/** A text of one's own, such as a level, is no choice from the menu. */
export function rememberSetup({ mode, options }: Setup): void {
  if (ownTextOf({ mode, options })) return;
  lastOptions.value = { ...lastOptions.value, [mode]: options };
}

/** The game and options of the last round that the player began, if there was one. */
export function lastPlayed(): Setup | undefined {
  try {
    const { mode, options } = withUnpackedText({ options: {}, ...played.value } as Setup);
    return checkSetup(mode, options);
  } catch {
    return undefined;
  }
}

export function rememberPlayed({ mode, options }: Setup): void {
  const setup = withPackedText({ mode, options });
  // Every try would otherwise write a large level again.
  if (JSON.stringify(setup) !== JSON.stringify(played.peek())) played.value = setup;
}
