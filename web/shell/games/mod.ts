import type { Mode } from "../../engine/catalog.ts";
import type { Options } from "../../engine/options.ts";
import { textsLoaded } from "../texts/section.ts";
import { isReadableWhole } from "./sandbox/readable.ts";
import type { View } from "./view.ts";

const VIEWS: Record<Mode, (options?: Options) => Promise<{ view: View }>> = {
  classic: () => import("./classic/view.ts"),
  orbs: () => import("./orbs/view.ts"),
  rainbow: () => import("./rainbow/view.ts"),
  rush: () => import("./rush/view.ts"),
  lander: () => import("./lander/view.ts"),
  sandbox: (options) =>
    options && isReadableWhole(options)
      ? import("./sandbox/small.ts")
      : import("./sandbox/large.ts"),
  turbo: () => import("./turbo/view.tsx"),
  expanse: () => import("./expanse/view.tsx"),
  arena: () => import("./arena/view.ts"),
};

/** With `options`, a game that has several painters loads only the one that suits them. */
export async function loadView(mode: Mode, options?: Options): Promise<View> {
  const { view } = await VIEWS[mode](options);
  await textsLoaded();
  return view;
}
