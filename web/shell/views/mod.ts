import type { Mode } from "../../engine/catalog.ts";
import { textsLoaded } from "../texts/section.ts";
import type { View } from "./view.ts";

const VIEWS: Record<Mode, () => Promise<{ view: View }>> = {
  classic: () => import("./classic.ts"),
  orbs: () => import("./orbs.ts"),
  rainbow: () => import("./rainbow.ts"),
  rush: () => import("./rush.ts"),
  lander: () => import("./lander.tsx"),
  sandbox: () => import("./sandbox.tsx"),
  turbo: () => import("./turbo.tsx"),
  expanse: () => import("./expanse.tsx"),
  arena: () => import("./arena.tsx"),
};

export async function loadView(mode: Mode): Promise<View> {
  const { view } = await VIEWS[mode]();
  await textsLoaded();
  return view;
}
