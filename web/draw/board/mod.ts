// Painting for a board that fits the screen. Games import it from here.

export { BoardPainter } from "./board_painter.ts";
export { drawOpenField, drawRipple } from "./open_field.ts";
export { Trail } from "./trail.ts";
