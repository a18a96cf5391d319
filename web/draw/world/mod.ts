// Painting for a world larger than the screen. Games import it from here.

export type { DrawnHead, Skin } from "./bodies.ts";
export { SIGHT_CELLS } from "./camera.ts";
export type { Backdrop } from "./ground.ts";
export type { Marker } from "./markers.ts";
export { drawBlock, fillCell, TUFT } from "./scenery.ts";
export type { Area, Sight } from "./sight.ts";
export {
  type Print,
  printOf,
  squareStamp,
  type Stamp,
  type Stamps,
  turnedStamps,
} from "./stamps.ts";
export { type HeadPlace, skinOf } from "./strands.ts";
export { WorldLook } from "./world_look.ts";
export { WorldPainter } from "./world_painter.ts";
