import { Slot } from "../../../core-as/abi/slot.ts";
import { Board, STEP_X, STEP_Y } from "../../engine/board.ts";
import type { Core } from "../../engine/core.ts";
import type { Position } from "../head.ts";

/**
 * The line along the player's snake, between steps. It runs on past an edge that wraps, so that it is
 * unbroken; `copies` says where to draw it again for each part to land on the board.
 */
export class Trail {
  /** From the centre of the head to the tip of the tail, in cells. */
  readonly length: number;
  readonly copies: Position[] = [];
  /** Cell centres, from the one that the tail left to the head's. */
  readonly #xs: number[] = [];
  readonly #ys: number[] = [];
  /** Where the head is, as an index into those. */
  readonly #headAt: number;

  constructor(core: Core, glide: number) {
    const board = new Board(core);
    const tailWay = core.slot(Slot.TailWay);
    let [x, y] = [core.slot(Slot.TailX), core.slot(Slot.TailY)];
    this.#xs.push(x - (STEP_X[tailWay] ?? 0));
    this.#ys.push(y - (STEP_Y[tailWay] ?? 0));
    board.walkSnake((_x, _y, way) => {
      this.#xs.push(x);
      this.#ys.push(y);
      x += STEP_X[way];
      y += STEP_Y[way];
    });
    this.#headAt = this.#xs.length - 2 + glide;
    this.length = Math.max(0, this.#headAt - (tailWay < 0 ? 1 : glide));

    for (const x of board.wraps ? shifts(this.#xs, board.width) : [0]) {
      for (const y of board.wraps ? shifts(this.#ys, board.height) : [0]) {
        this.copies.push({ x, y });
      }
    }
  }

  /** The point a distance behind the head. */
  at(distance: number): Position {
    const place = Math.max(0, this.#headAt - distance);
    const cell = Math.min(Math.floor(place), this.#xs.length - 2);
    const between = (values: number[]): number =>
      values[cell] + (values[cell + 1] - values[cell]) * (place - cell);
    return { x: between(this.#xs), y: between(this.#ys) };
  }

  /** The line from the head to a distance behind it, with points only at its corners. */
  path(distance: number): Path2D {
    const [xs, ys] = [this.#xs, this.#ys];
    const [start, end] = [this.at(0), this.at(distance)];
    const path = new Path2D();
    path.moveTo(start.x, start.y);
    for (let cell = Math.ceil(this.#headAt) - 1; cell > this.#headAt - distance; cell--) {
      if (xs[cell - 1] !== xs[cell + 1] && ys[cell - 1] !== ys[cell + 1]) {
        path.lineTo(xs[cell], ys[cell]);
      }
    }
    path.lineTo(end.x, end.y);
    return path;
  }
}

/** The multiples of a board's side that bring some of these coordinates onto it. */
function shifts(values: number[], side: number): number[] {
  const first = Math.floor(values.reduce((a, b) => Math.min(a, b)) / side);
  const last = Math.floor(values.reduce((a, b) => Math.max(a, b)) / side);
  return Array.from({ length: last - first + 1 }, (_, index) => -(first + index) * side);
}
