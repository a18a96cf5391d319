import { ExpanseFigure } from "../../../core-as/games/expanse/abi.ts";
import { WorldPainter } from "../../draw/world/mod.ts";
import type { Scene } from "../../engine/binding/scene.ts";
import { formatNumber } from "../../ui/format.ts";
import type { View } from "../../ui/game/view.ts";
import { ZoomButtonAfterEnd } from "../../ui/game/zoom_button.tsx";
import { ExpanseLook, secondsLeft } from "./look.ts";
import { expanseTexts as texts } from "./texts.ts";

/** Rounded up, so that the page is not laid out again on every step. */
const DISTANCE_UNIT = 10;

function distanceToBeacon(scene: Scene): number {
  const [beacon] = scene.items();
  if (!beacon) return 0;
  const cells = Math.abs(beacon.x - scene.headX) +
    Math.abs(beacon.y - scene.headY);
  return DISTANCE_UNIT * Math.ceil(cells / DISTANCE_UNIT);
}

export const view: View = {
  texts,
  group: "vast",
  createPainter: (scene) => new WorldPainter(new ExpanseLook(scene)),
  readouts: [
    {
      label: () => texts.value.beacons,
      value: (scene) => scene.figure(ExpanseFigure.BeaconsReached),
    },
    { label: () => texts.value.distance, value: distanceToBeacon },
    {
      label: () => texts.value.time,
      value: (scene) => Math.ceil(secondsLeft(scene)),
      gauge: (scene) =>
        Math.ceil(20 * scene.stepsLeft / scene.figure(ExpanseFigure.StepsAtBeacon)) / 20,
    },
  ],
  readoutEverySteps: 8,
  Overlay: ZoomButtonAfterEnd,
  zoom: () => "after-end",
  Summary: ({ live: { scene } }) => (
    <p>
      {texts.value.summary(
        formatNumber(scene.figure(ExpanseFigure.BeaconsReached)),
        formatNumber(scene.figure(ExpanseFigure.FoodsEaten)),
        formatNumber(scene.step),
      )}
    </p>
  ),
  picture: { seed: 81, inputs: "D15.L33.U11.L2.D2.L25.U6.L16.U45.R4.U4.L2.U12.R4." },
};
