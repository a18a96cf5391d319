// What the painters of Orbs and Rainbow share.

import type { SceneRecord } from "../../engine/binding/scene.ts";
import { drawHead, headPose } from "../head.ts";
import type { Frame, Projection } from "../painter.ts";
import { drawAt, strokeRing } from "../shapes.ts";
import { perLayout } from "../sprites.ts";
import { BoardPainter } from "./board_painter.ts";
import { segmentColours } from "./segment_colours.ts";
import { type Segment, SettledChain } from "./settled_chain.ts";
import { Trail } from "./trail.ts";

/** A snake that is a chain of segments, each of its own colour, and one food. */
export abstract class OpenFieldPainter extends BoardPainter {
  readonly #settled = perLayout((_frame, ground: HTMLCanvasElement) =>
    new SettledChain(ground, (frame, segment) => this.#draw(frame, segment))
  );
  /** The places of the segments that this frame's backdrop holds, counted from the head. */
  #inBackdrop: [first: number, last: number] | undefined;
  #origin!: Projection;

  /** In cells: the side of the square that a segment is drawn in. */
  protected abstract readonly segmentSide: number;
  /** Around the origin, in cells. */
  protected abstract drawFood(frame: Frame, food: SceneRecord): void;
  /** Gets the square's corner in whole pixels, where copying a sprite is fastest. */
  protected abstract drawSegment(frame: Frame, leftPx: number, topPx: number, colour: number): void;

  protected override backdrop(
    frame: Frame,
    projection: Projection,
    ground: HTMLCanvasElement,
  ): HTMLCanvasElement {
    this.#origin = projection;
    const settled = this.#settled(frame, ground).advance(frame, this.scene);
    this.#inBackdrop = settled?.places;
    return settled?.canvas ?? ground;
  }

  /** The food, each segment from the tail up, and a face on the head. */
  protected override paintPieces(frame: Frame): void {
    const { scene } = this;
    const { context } = frame;
    const [food] = scene.items();
    const gaze = food && { x: food.x / scene.board.cellUnits, y: food.y / scene.board.cellUnits };
    if (food) drawAt(context, gaze.x, gaze.y, 1, () => this.drawFood(frame, food));
    const trail = new Trail(scene, frame.glide);
    const colours = segmentColours(scene);
    context.save();
    context.resetTransform();
    for (let place = colours.length - 1; place >= 0; place--) {
      if (place === this.#inBackdrop?.[1]) place = this.#inBackdrop[0];
      this.#draw(frame, { ...trail.at(Math.min(place, trail.length)), colour: colours[place] });
    }
    context.restore();
    const size = this.headSize(frame);
    drawHead(frame, { ...trail.at(0), ...headPose(frame, scene), colour: "#0000", size, gaze });
  }

  #draw(frame: Frame, { x, y, colour }: Segment): void {
    const { scale, left, top } = this.#origin;
    const half = this.segmentSide / 2;
    this.drawSegment(
      frame,
      Math.round(left + (x - half) * scale),
      Math.round(top + (y - half) * scale),
      colour,
    );
  }
}

const RIPPLE_MS = 1400;

/** A ring that spreads from the origin, by which an item of any colour or size is found at a glance. */
export function drawRipple({ context, palette, timeMs, calm, still }: Frame, radius: number): void {
  const age = calm || still ? 0.4 : timeMs % RIPPLE_MS / RIPPLE_MS;
  context.globalAlpha = 0.6 * Math.sin(Math.PI * age) * (1 - age);
  strokeRing(context, palette.ink, 0.14, radius + age);
  context.globalAlpha = 1;
}
