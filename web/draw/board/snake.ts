import type { Scene } from "../../engine/binding/scene.ts";
import { BODY_RADIUS, SHADE_DEPTH, taperOf } from "../body.ts";
import type { Position } from "../geometry.ts";
import { drawHead, ghostPose, headPose } from "../head.ts";
import { type Frame, GHOST_OPACITY } from "../painter.ts";
import { addCircle, drawAt, fillPath, strokePath } from "../shapes.ts";
import { Trail } from "./trail.ts";

const BULGE_RADIUS = 0.47;

function nearest(from: Position, targets: readonly Position[]): Position | undefined {
  const distance = ({ x, y }: Position): number => Math.hypot(x - from.x, y - from.y);
  return targets.reduce((best, each) => distance(each) < distance(best) ? each : best, targets[0]);
}

/**
 * Draws the player's whole snake, in a context whose units are cells. It costs the snake's length.
 * Each of the `mealSteps` shows as a bulge until the tail passes it.
 */
export function drawSnake(
  frame: Frame,
  scene: Scene,
  headSize: number,
  targets: readonly Position[],
  mealSteps: readonly number[],
): void {
  const { context, palette } = frame;
  const trail = new Trail(scene, frame.glide);
  const taper = taperOf(trail.length);
  const { trunk, tail: swellings } = trail.body(BODY_RADIUS);
  for (const step of mealSteps) {
    const distance = scene.step - step + frame.glide - 1;
    const fromTip = trail.length - distance;
    if (distance <= 0 || fromTip <= 0) continue;
    const { x, y } = trail.at(distance);
    addCircle(swellings, x, y, BULGE_RADIUS * Math.min(1, fromTip / taper));
  }

  function drawBody(colour: string, drop: number): void {
    for (const { x, y } of trail.copies) {
      drawAt(context, x, y + drop, 1, () => {
        strokePath(context, colour, 2 * BODY_RADIUS, trunk);
        fillPath(context, colour, swellings);
      });
    }
  }
  drawBody(palette.snakeShade, SHADE_DEPTH);
  drawBody(palette.snakeBody, 0);

  const spine = trail.path(Math.max(0, trail.length - taper / 3));
  context.setLineDash([0.16, 0.59]);
  for (const { x, y } of trail.copies) {
    drawAt(context, x, y, 1, () => strokePath(context, palette.snakeMark, 0.17, spine));
  }
  context.setLineDash([]);

  const { width, height } = scene.board;
  const neck = trail.at(0);
  for (const copy of trail.copies) {
    const at = { x: neck.x + copy.x, y: neck.y + copy.y };
    if (at.x < -1 || at.y < -1 || at.x > width || at.y > height) continue;
    drawHead(frame, {
      ...at,
      ...headPose(frame, scene),
      size: headSize,
      gaze: nearest(at, targets),
    });
  }
}

/** Another game's snake as a faint line, in a context whose units are cells. */
export function drawGhostSnake(frame: Frame, ghost: Scene, headSize: number): void {
  const { context, palette } = frame;
  const trail = new Trail(ghost, frame.glide);
  const line = trail.path(trail.length);
  const pose = ghostPose(frame, ghost);
  context.globalAlpha = GHOST_OPACITY;
  for (const { x, y } of trail.copies) {
    drawAt(context, x, y, 1, () => {
      strokePath(context, palette.ink, BODY_RADIUS, line);
      drawHead(frame, { ...trail.at(0), ...pose, size: headSize });
    });
  }
}
