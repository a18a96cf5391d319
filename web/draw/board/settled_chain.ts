// A chain of hundreds of colours cannot be drawn anew in every frame. So the middle of a long one stands
// on its cells, as in the originals, and is drawn on a spare copy of the ground a part in each frame.

import type { Scene } from "../../engine/binding/scene.ts";
import type { Position } from "../geometry.ts";
import type { Frame } from "../painter.ts";
import type { Context } from "../shapes.ts";
import { offscreen } from "../sprites.ts";
import { segmentColours } from "./segment_colours.ts";

const LEAST_LENGTH = 120;
const SEGMENTS_A_FRAME = 80;
/** A picture leaves out this many segments at the tail, and so lasts for as many steps. */
const MOST_AGE = 10;

export interface Segment extends Position {
  readonly colour: number;
}

interface Picture {
  readonly context: Context;
  step: number;
  round: number;
  length: number;
}

export class SettledChain {
  #shown: Picture | undefined;
  #drawn: Picture | undefined;
  /** What `#drawn` still lacks, from the tail up. */
  #waiting: Segment[] = [];

  constructor(
    private readonly ground: HTMLCanvasElement,
    private readonly draw: (frame: Frame, segment: Segment) => void,
  ) {}

  /** Draws a part. Returns the newest whole picture that is still true, and the places that it holds. */
  advance(
    frame: Frame,
    scene: Scene,
  ): { canvas: HTMLCanvasElement; places: [number, number] } | undefined {
    if (scene.length < LEAST_LENGTH || frame.still) return undefined;
    const ageOf = (picture?: Picture): number =>
      picture?.round === frame.round && picture.step <= scene.step
        ? scene.step - picture.step
        : Infinity;
    if (this.#waiting.length === 0 ? ageOf(this.#shown) > 0 : ageOf(this.#drawn) >= MOST_AGE) {
      this.#begin(frame, scene);
    }
    if (this.#waiting.length > 0) {
      const spare = { ...frame, context: this.#drawn!.context };
      for (const segment of this.#waiting.splice(0, SEGMENTS_A_FRAME)) this.draw(spare, segment);
      if (this.#waiting.length === 0) [this.#shown, this.#drawn] = [this.#drawn, this.#shown];
    }
    const age = ageOf(this.#shown);
    if (age >= MOST_AGE) return undefined;
    const { context, length } = this.#shown!;
    // The live segments at each end overlap the picture's, as they glide.
    return { canvas: context.canvas, places: [age + 1, age + length - MOST_AGE - 3] };
  }

  #begin({ round }: Frame, scene: Scene): void {
    const { step, length } = scene;
    const context = this.#drawn?.context ?? offscreen(this.ground, { alpha: false });
    context.drawImage(this.ground, 0, 0);
    this.#drawn = { context, step, round, length };
    const colours = segmentColours(scene);
    const segments: Segment[] = [];
    scene.walkSnake((x, y) =>
      segments.push({ x, y, colour: colours[length - 1 - segments.length] })
    );
    this.#waiting = segments.slice(MOST_AGE, -1);
  }
}
