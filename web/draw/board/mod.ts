// Painting for a board that fits the screen. Games import it from here.

export { BoardPainter } from "./board_painter.ts";
export { drawRipple, OpenFieldPainter } from "./open_field.ts";
export { LIVE_NECK_CELLS } from "./snake.ts";
export { Trail } from "./trail.ts";
export { TurnedScene, TurningPainter } from "./turning.ts";
