import type { Mode } from "../../engine/catalog.ts";
import type { Options } from "../../engine/options.ts";
import { textsLoaded } from "../texts/section.ts";
import { isReadableWhole } from "./sandbox/readable.ts";
import type { View } from "./view.ts";

const VIEWS: Record<Mode, (options?: Options) => Promise<{ view: View }>> = {
  classic: () => import("./classic.ts"),
  orbs: () => import("./orbs.ts"),
  rainbow: () => import("./rainbow.ts"),
  rush: () => import("./rush.ts"),
  lander: () => import("./lander.tsx"),
  sandbox: (options) =>
    options && isReadableWhole(options)
      ? import("./sandbox/small.ts")
      : import("./sandbox/large.ts"),
  turbo: () => import("./turbo.tsx"),
  expanse: () => import("./expanse.tsx"),
  arena: () => import("./arena.tsx"),
};

/** With `options`, a game that has several painters loads only the one that suits them. */
export async function loadView(mode: Mode, options?: Options): Promise<View> {
  const { view } = await VIEWS[mode](options);
  await textsLoaded();
  return view;
}
