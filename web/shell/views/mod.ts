import type { Mode } from "../../engine/catalog.ts";
import { textsLoaded } from "../texts/section.ts";
import type { View } from "./view.ts";

const VIEWS: Record<Mode, () => Promise<{ view: View }>> = {
  classic: () => import("./classic.ts"),
};

export async function loadView(mode: Mode): Promise<View> {
  const { view } = await VIEWS[mode]();
  await textsLoaded();
  return view;
}
