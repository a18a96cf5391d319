// A long snake can fill the screen. Between its neck and its tail it lies still, so that part is painted
// into the ground, a cell at a time, and only its ends are drawn in each frame.

import { Cell } from "../../../core-as/abi/cell.ts";
import { STEP_X, STEP_Y } from "../../engine/binding/board.ts";
import type { Position } from "../geometry.ts";
import type { Context } from "../shapes.ts";
import { offscreen, SMALL_PICTURE } from "../sprites.ts";
import { BodyPainter, type Skin } from "./bodies.ts";
import type { Area, Sight } from "./sight.ts";
import type { Stamps } from "./stamps.ts";
import { cornersOf, type Strand } from "./strands.ts";

const LEAST_SETTLED_LENGTH = 48;
const LIVE_NECK_CELLS = 3;
const LIVE_TAIL_CELLS = 6;

/** The parts of a settled cell's code, beside `Cell.Body`. Its lowest two bits are the `Way` in. */
enum Shape {
  WayOutShift = 2,
  Unmarked = 1 << 4,
}

function wayBetween(from: Position, to: Position): number {
  return to.x === from.x ? 1 + to.y - from.y : 2 - to.x + from.x;
}

function partOf(strand: Strand, from: number, to: number, rest: Partial<Strand>): Strand {
  const points = strand.points.slice(from, to);
  return { ...strand, points, corners: cornersOf(points), ...rest };
}

export class SettledCells {
  /** The sight's cells, with each one of a body either free or a settled shape. */
  codes = new Uint8Array();

  /** Takes the strands in sight, and returns the parts of them that move. */
  settle({ cells, bodies, area, scene }: Sight, strands: Strand[]): Strand[] {
    if (this.codes.length !== cells.length) this.codes = new Uint8Array(cells.length);
    this.codes.set(cells);
    for (const place of bodies) this.codes[place] = Cell.Free;
    return scene.length < LEAST_SETTLED_LENGTH
      ? strands
      : strands.flatMap((strand) => this.#settleOne(area, strand));
  }

  #settleOne({ left, top, columns }: Area, strand: Strand): Strand[] {
    const { points, head, vacated, way } = strand;
    const first = vacated === undefined ? 0 : vacated + LIVE_TAIL_CELLS;
    const last = points.length - 1 - (head ? LIVE_NECK_CELLS : 0);
    if (last < first) return [strand];
    for (let index = first; index <= last; index++) {
      const point = points[index], { x, y } = point;
      const wayOut = index + 1 < points.length ? wayBetween(point, points[index + 1]) : way;
      const wayIn = index > 0 ? wayBetween(points[index - 1], point) : wayOut;
      this.codes[(y - top) * columns + x - left] = Cell.Body |
        ((x + y) & 1 ? Shape.Unmarked : 0) | wayOut << Shape.WayOutShift | wayIn;
    }
    return [
      ...(first > 0 ? [partOf(strand, 0, first + 1, { head: undefined, cut: "end" })] : []),
      ...(head ? [partOf(strand, last, Infinity, { vacated: undefined, cut: "start" })] : []),
    ];
  }
}

/** Paints a cell's shape, a unit across around the origin. Each is drawn once, and then copied. */
export function settledPainter(
  skin: Skin,
  stamps: Stamps,
  cellPx: number,
): (context: Context, shape: number) => void {
  const side = Math.round(cellPx);
  const pictures: HTMLCanvasElement[] = [];
  function pictureOf(shape: number): HTMLCanvasElement {
    const wayIn = shape & 3, way = shape >> Shape.WayOutShift & 3;
    const points = [
      { x: -STEP_X[wayIn], y: -STEP_Y[wayIn] },
      { x: 0, y: 0 },
      { x: STEP_X[way], y: STEP_Y[way] },
    ];
    const context = offscreen({ width: side, height: side }, SMALL_PICTURE);
    const projection = { scale: cellPx, left: cellPx / 2, top: cellPx / 2 };
    new BodyPainter(context, projection, stamps, 0, shape & Shape.Unmarked ? 1 : 0)
      .draw({ skin: 0, points, corners: cornersOf(points), way }, skin);
    return context.canvas;
  }
  return (context, shape) => {
    context.imageSmoothingEnabled = false;
    context.drawImage(pictures[shape] ??= pictureOf(shape), -0.5, -0.5, 1, 1);
  };
}
