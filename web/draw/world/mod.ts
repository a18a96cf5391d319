// Painting for a world larger than the screen. Games import it from here, but for `lawn_look.ts` and
// `scenery.ts`: a game with a backdrop of its own should not download them.

export type { DrawnHead, Skin } from "./bodies.ts";
export { SIGHT_CELLS } from "./camera.ts";
export type { Marker } from "./markers.ts";
export type { Area, Sight } from "./sight.ts";
export { squareStamp, type Stamp, type Stamps, turnedStamps } from "./stamps.ts";
export { type HeadPlace, skinOf } from "./strands.ts";
export { type Backdrop, WorldLook } from "./world_look.ts";
export { WorldPainter } from "./world_painter.ts";
