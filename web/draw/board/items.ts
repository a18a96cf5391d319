// Items differ by shape as well as colour. Each is drawn around the origin, one unit across.

import { Cell } from "../../../core-as/abi/cell.ts";
import type { SceneRecord } from "../../engine/binding/scene.ts";
import { drawFood } from "../food.ts";
import type { Frame } from "../painter.ts";
import { drawAt, fillLabel, fillOval, fillPath, starPath, strokePath } from "../shapes.ts";

const FUSE = new Path2D("M.13 -.2Q.2 -.4 .33 -.35");
const BOMB_CROSS = new Path2D("M-.13 -.03L.07 .17M.07 -.03L-.13 .17");
const SPARK = starPath(4, 0.16, 0.06);
const ROSETTE = starPath(8, 0.49, 0.38);

function drawBomb({ context, palette, timeMs, calm }: Frame): void {
  fillOval(context, "#0002", -0.03, 0.39, 0.28, 0.08);
  strokePath(context, palette.bomb, 0.08, FUSE);
  fillOval(context, palette.bomb, 0.12, -0.19, 0.12, 0.1, 0.5);
  fillOval(context, palette.bomb, -0.03, 0.07, 0.33);
  strokePath(context, palette.field, 0.075, BOMB_CROSS);
  drawAt(context, 0.34, -0.35, 1, () => {
    context.rotate(calm ? 0 : timeMs / 300);
    fillPath(context, palette.prize, SPARK);
  });
}

function drawPrize({ context, palette }: Frame, value: number): void {
  fillPath(context, palette.prize, ROSETTE);
  strokePath(context, palette.prize, 0.05, ROSETTE);
  // The hue drifts with the value at an even lightness, so that a fast countdown never flashes.
  fillOval(context, palette.own("prize-face") || `hsl(${value * 4} 95% 82%)`, 0, 0, 0.33);
  context.fillStyle = palette.pupil;
  fillLabel(context, palette.font, String(value), 0, 0, 0.44);
}

/** Draws an item that fills one cell. */
export function drawItem(frame: Frame, { kind, x, y, value }: SceneRecord): void {
  const breath = frame.calm ? 1 : 1 + 0.04 * Math.sin(frame.timeMs / 260 + x + y);
  drawAt(frame.context, x, y, breath, () => {
    if (kind === Cell.Bomb) drawBomb(frame);
    else if (kind === Cell.Prize) drawPrize(frame, value);
    else drawFood(frame);
  });
}
