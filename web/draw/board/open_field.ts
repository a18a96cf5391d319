// What the painters of Orbs and Rainbow share.

import type { Scene } from "../../engine/binding/scene.ts";
import type { Position } from "../geometry.ts";
import { drawHead, headPose } from "../head.ts";
import type { Frame } from "../painter.ts";
import { FULL_TURN } from "../shapes.ts";
import { segmentColours } from "./segment_colours.ts";
import { Trail } from "./trail.ts";

export interface SegmentLook {
  /** The side of the square that a segment is drawn in. */
  readonly sidePx: number;
  /** In cells. */
  readonly faceSize: number;
  readonly gaze?: Position;
  /** Gets the square's corner in whole pixels, where copying a sprite is fastest. */
  draw(leftPx: number, topPx: number, colour: number): void;
}

/** Draws each segment from the tail up, then a face on the head. The context's units are cells. */
export function drawSegments(frame: Frame, scene: Scene, look: SegmentLook): void {
  const { context } = frame;
  const { a: cellPx, e: left, f: top } = context.getTransform();
  const trail = new Trail(scene, frame.glide);
  const colours = segmentColours(scene);
  context.save();
  context.resetTransform();
  for (let place = colours.length - 1; place >= 0; place--) {
    const { x, y } = trail.at(Math.min(place, trail.length));
    look.draw(
      Math.round(left + x * cellPx - look.sidePx / 2),
      Math.round(top + y * cellPx - look.sidePx / 2),
      colours[place],
    );
  }
  context.restore();
  const { faceSize: size, gaze } = look;
  drawHead(frame, { ...trail.at(0), ...headPose(frame, scene), colour: "#0000", size, gaze });
}

const RIPPLE_MS = 1400;

/** A ring that spreads from the origin, by which an item of any colour or size is found at a glance. */
export function drawRipple({ context, palette, timeMs, calm, still }: Frame, radius: number): void {
  const age = calm || still ? 0.4 : timeMs % RIPPLE_MS / RIPPLE_MS;
  context.globalAlpha = 0.6 * Math.sin(Math.PI * age) * (1 - age);
  context.strokeStyle = palette.ink;
  context.lineWidth = 0.14;
  context.beginPath();
  context.arc(0, 0, radius + age, 0, FULL_TURN);
  context.stroke();
  context.globalAlpha = 1;
}
