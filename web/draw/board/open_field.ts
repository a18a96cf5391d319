// What the painters of Orbs and Rainbow share.

import type { Scene, SceneRecord } from "../../engine/binding/scene.ts";
import { drawHead, headPose } from "../head.ts";
import type { Frame } from "../painter.ts";
import { drawAt, strokeRing } from "../shapes.ts";
import { segmentColours } from "./segment_colours.ts";
import { Trail } from "./trail.ts";

export interface OpenFieldPieces {
  /** The side of the square that a segment is drawn in. */
  readonly sidePx: number;
  /** In cells. */
  readonly faceSize: number;
  /** Around the origin. */
  drawFood(food: SceneRecord): void;
  /** Gets the square's corner in whole pixels, where copying a sprite is fastest. */
  drawSegment(leftPx: number, topPx: number, colour: number): void;
}

/** Draws the food, each segment from the tail up, and a face on the head. The context's units are cells. */
export function drawOpenField(frame: Frame, scene: Scene, pieces: OpenFieldPieces): void {
  const { context } = frame;
  const { sidePx, faceSize: size, drawFood, drawSegment } = pieces;
  const [food] = scene.items();
  const gaze = food && { x: food.x / scene.board.cellUnits, y: food.y / scene.board.cellUnits };
  if (food) drawAt(context, gaze.x, gaze.y, 1, () => drawFood(food));
  const { a: cellPx, e: left, f: top } = context.getTransform();
  const trail = new Trail(scene, frame.glide);
  const colours = segmentColours(scene);
  context.save();
  context.resetTransform();
  for (let place = colours.length - 1; place >= 0; place--) {
    const { x, y } = trail.at(Math.min(place, trail.length));
    drawSegment(
      Math.round(left + x * cellPx - sidePx / 2),
      Math.round(top + y * cellPx - sidePx / 2),
      colours[place],
    );
  }
  context.restore();
  drawHead(frame, { ...trail.at(0), ...headPose(frame, scene), colour: "#0000", size, gaze });
}

const RIPPLE_MS = 1400;

/** A ring that spreads from the origin, by which an item of any colour or size is found at a glance. */
export function drawRipple({ context, palette, timeMs, calm, still }: Frame, radius: number): void {
  const age = calm || still ? 0.4 : timeMs % RIPPLE_MS / RIPPLE_MS;
  context.globalAlpha = 0.6 * Math.sin(Math.PI * age) * (1 - age);
  strokeRing(context, palette.ink, 0.14, radius + age);
  context.globalAlpha = 1;
}
