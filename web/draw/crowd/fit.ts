import type { Scene } from "../../engine/binding/scene.ts";

/** The longest side that fits a phone. It is the same on every screen, so that none sees more than another. */
const WHOLE_SIDE = 48;

export function fitsScreen(scene: Scene): boolean {
  return scene.board.width <= WHOLE_SIDE;
}
