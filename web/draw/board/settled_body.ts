// Between its neck and its tail a snake lies still. Stroking a long one in every frame would cost more
// than all else together, so that part is kept on a copy of the ground, and only its ends are changed.

import type { Board } from "../../engine/binding/board.ts";
import { wrapped } from "../geometry.ts";
import { type Frame, project, type Projection } from "../painter.ts";
import type { Context } from "../shapes.ts";
import { offscreen } from "../sprites.ts";
import { drawStretches, type Stretch } from "./stretches.ts";
import type { Trail } from "./trail.ts";

export class SettledBody {
  readonly #context: Context;
  /** For each cell, a number for the ways in and out of the body drawn on it, or 0. */
  #shapes: Uint8Array;
  #spare: Uint8Array;
  #shown?: Trail["points"];

  constructor(private readonly board: Board, private readonly ground: HTMLCanvasElement) {
    this.#context = offscreen(ground, { alpha: false });
    this.#context.drawImage(ground, 0, 0);
    this.#shapes = new Uint8Array(board.width * board.height);
    this.#spare = this.#shapes.slice();
  }

  /** The ground with that stretch of the trail on it, whatever was there before. */
  show(frame: Frame, projection: Projection, trail: Trail, limits: Stretch): HTMLCanvasElement {
    const { width, height } = this.board;
    const context = this.#context;
    if (trail.points === this.#shown) return context.canvas;
    this.#shown = trail.points;
    const [before, shapes] = [this.#shapes, this.#spare.fill(0)];
    [this.#shapes, this.#spare] = [shapes, before];

    const stretches: Stretch[] = [];
    for (let place = limits[0]; place <= limits[1]; place++) {
      const { x, y } = trail.points[place];
      const from = trail.points[place - 1];
      const to = trail.points[place + 1];
      const cell = wrapped(y, height) * width + wrapped(x, width);
      shapes[cell] = 41 + from.x - x + 3 * (from.y - y) + 9 * (to.x - x) + 27 * (to.y - y);
      if (shapes[cell] === before[cell]) continue;
      if (stretches.at(-1)?.[1] === place) stretches.at(-1)![1]++;
      else stretches.push([place - 1, place + 1]);
    }

    context.resetTransform();
    for (let cell = 0; cell < shapes.length; cell++) {
      if (before[cell] !== 0 && before[cell] !== shapes[cell]) {
        this.#wipe(projection, cell % width, Math.floor(cell / width));
      }
    }
    project(context, projection);
    drawStretches({ ...frame, context }, trail, { stretches, limits });
    return context.canvas;
  }

  #wipe({ scale, left, top }: Projection, x: number, y: number): void {
    const [leftPx, topPx] = [
      Math.floor(left + (x - 0.5) * scale),
      Math.floor(top + (y - 0.5) * scale),
    ];
    const side = Math.ceil(scale) + (Number.isInteger(scale) ? 0 : 1);
    this.#context.drawImage(this.ground, leftPx, topPx, side, side, leftPx, topPx, side, side);
  }
}
