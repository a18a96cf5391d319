import { LargeSandboxPainter } from "../../../draw/games/sandbox/large_painter.ts";
import { ZoomButton } from "../../parts/zoom_button.tsx";
import type { View } from "../view.ts";
import { sandbox } from "./common.ts";

export const view: View = {
  ...sandbox,
  createPainter: (core) => new LargeSandboxPainter(core),
  Overlay: ZoomButton,
  zoom: () => "any-time",
};
