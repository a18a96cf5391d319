import { OpenFieldFigure } from "../../../core-as/abi/open_field.ts";
import type { Scene } from "../../engine/binding/scene.ts";

/** A view of the colours of an Orbs or Rainbow snake, as 0xRRGGBB, head first. */
export function segmentColours(scene: Scene): Readonly<Int32Array> {
  return scene.list(OpenFieldFigure.Colours, scene.length);
}
