import { type Mode, MODES } from "../../engine/catalog.ts";
import { loadView } from "../games/mod.ts";
import type { View } from "../games/view.ts";

export type Views = Record<Mode, View>;

/** For a screen that lists every game. */
export async function loadViews(): Promise<Views> {
  return Object.fromEntries(
    await Promise.all(MODES.map(async (mode) => [mode, await loadView(mode)])),
  );
}
