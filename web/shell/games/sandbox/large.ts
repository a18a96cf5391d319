import { LargeSandboxLook } from "../../../draw/games/sandbox/large_look.ts";
import { WorldPainter } from "../../../draw/world/world_painter.ts";
import { lazy } from "../../lazy.tsx";
import type { View } from "../view.ts";
import { sandbox } from "./common.ts";

export const view: View = {
  ...sandbox,
  createPainter: (core) => new WorldPainter(new LargeSandboxLook(core)),
  Overlay: lazy(async () => (await import("../zoom_button.tsx")).ZoomButton),
  zoom: () => "any-time",
};
