import { type Mode, MODES } from "../engine/catalog.ts";
import type { View } from "../ui/game/view.ts";

export type Views = Record<Mode, View>;

const VIEWS: Record<Mode, () => Promise<{ view: View }>> = {
  classic: () => import("./classic/view.ts"),
  orbs: () => import("./orbs/view.ts"),
  rainbow: () => import("./rainbow/view.ts"),
  rush: () => import("./rush/view.ts"),
  lander: () => import("./lander/view.ts"),
  sandbox: () => import("./sandbox/view.tsx"),
  turbo: () => import("./turbo/view.tsx"),
  expanse: () => import("./expanse/view.tsx"),
  arena: () => import("./arena/view.ts"),
  trial: () => import("./trial/view.ts"),
  remix: () => import("./remix/view.tsx"),
  party: () => import("./party/view.ts"),
};

export async function loadView(mode: Mode): Promise<View> {
  return (await VIEWS[mode]()).view;
}

/** For a screen that lists every game. */
export async function loadViews(): Promise<Views> {
  return Object.fromEntries(
    await Promise.all(MODES.map(async (mode) => [mode, await loadView(mode)])),
  );
}
