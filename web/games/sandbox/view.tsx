import { TurningPainter } from "../../draw/board/mod.ts";
import { WorldPainter } from "../../draw/world/mod.ts";
import type { Scene } from "../../engine/binding/scene.ts";
import type { View } from "../../ui/game/view.ts";
import { ZoomButton } from "../../ui/game/zoom_button.tsx";
import { LargeSandboxLook, SmallSandboxPainter } from "./painter.ts";
import { sandboxTexts as texts } from "./texts.ts";
import { timeLapseLayer } from "./time_lapse.ts";

const READABLE_SIDE = 48;

function cellCount(scene: Scene): number {
  return scene.board.width * scene.board.height;
}

/** Whether a board needs a camera, because its cells could not be told apart on a small phone. */
function isLarge({ options: { width, height } }: Scene): boolean {
  return Math.max(Number(width), Number(height)) > READABLE_SIDE;
}

export const view: View = {
  texts,
  group: "vast",
  createPainter: (scene) =>
    isLarge(scene)
      ? new WorldPainter(new LargeSandboxLook(scene))
      : new TurningPainter(scene, (shown) => new SmallSandboxPainter(shown)),
  Overlay: ({ live }) => isLarge(live.scene) ? <ZoomButton live={live} /> : null,
  zoom: (scene) => isLarge(scene) ? "any-time" : undefined,
  fillsBoard: true,
  fastForwardLayer: (scene) => isLarge(scene) ? timeLapseLayer(scene) : undefined,
  readouts: [
    { label: () => texts.value.length, value: (scene) => scene.length },
    {
      label: () => texts.value.toFill,
      value: (scene) => cellCount(scene) - scene.length,
      gauge: (scene) => scene.length / cellCount(scene),
    },
  ],
  picture: {
    options: { width: 256, height: 256, foods: 5000 },
    seed: 1,
    inputs: "100.D100.L200.U150.R60.D4.L6.D3.R9.U8.R3.D7.R3.U4.R",
  },
};
