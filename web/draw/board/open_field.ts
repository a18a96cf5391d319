// What the painters of Orbs and Rainbow share.

import type { Core } from "../../engine/core.ts";
import { segmentColours } from "../../engine/segment_colours.ts";
import { drawHead, type Position } from "../head.ts";
import type { Frame } from "../painter.ts";
import type { Context } from "../shapes.ts";
import { headPose } from "./snake.ts";
import { Trail } from "./trail.ts";

export function cssColour(rgb: number): string {
  return `#${rgb.toString(16).padStart(6, "0")}`;
}

/** A square picture to copy many times. `draw` has the origin at its centre, and its edges at ±1. */
export function makeSprite(sidePx: number, draw: (context: Context) => void): HTMLCanvasElement {
  const side = Math.max(1, Math.round(sidePx));
  const canvas = Object.assign(document.createElement("canvas"), { width: side, height: side });
  const context = canvas.getContext("2d")!;
  context.setTransform(side / 2, 0, 0, side / 2, side / 2, side / 2);
  draw(context);
  return canvas;
}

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
export function drawSegments(frame: Frame, core: Core, look: SegmentLook): void {
  const { context } = frame;
  const { a: cellPx, e: left, f: top } = context.getTransform();
  const trail = new Trail(core, frame.glide);
  const colours = segmentColours(core);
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
  drawHead(frame, { ...trail.at(0), ...headPose(frame, core), colour: "#0000", size, gaze });
}

const RIPPLE_MS = 1400;

/** A ring that spreads from the origin, by which an item of any colour or size is found at a glance. */
export function drawRipple({ context, palette, timeMs, calm, still }: Frame, radius: number): void {
  const age = calm || still ? 0.4 : timeMs % RIPPLE_MS / RIPPLE_MS;
  context.globalAlpha = 0.6 * Math.sin(Math.PI * age) * (1 - age);
  context.strokeStyle = palette.ink;
  context.lineWidth = 0.14;
  context.beginPath();
  context.arc(0, 0, radius + age, 0, 2 * Math.PI);
  context.stroke();
  context.globalAlpha = 1;
}
