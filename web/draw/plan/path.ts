import { Slot } from "../../../core-as/abi/slot.ts";
import { Board } from "../../engine/board.ts";
import type { Core } from "../../engine/core.ts";
import { plannedCells } from "../../engine/plan.ts";
import { type Layer, project } from "../painter.ts";
import { addCircle, drawAt, strokePath } from "../shapes.ts";

/** A plan may run on for a million cells. This many cross any screen. */
const MOST_CELLS = 200;
/** On smaller cells, in CSS pixels, the dots would run together. */
const LEAST_CELL_PX = 3;
const DOT_CELLS = 0.2;
const GOAL_RADIUS = 0.62;
const OPACITY = 0.6;

type Point = readonly [x: number, y: number];

/** The head's cell, then those planned. It runs on past an edge that wraps, so that it is unbroken. */
export function plannedLine(core: Core): Point[] {
  const { width, height } = new Board(core);
  let [x, y] = [core.slot(Slot.HeadX), core.slot(Slot.HeadY)];
  const line: Point[] = [[x, y]];
  for (const [nextX, nextY] of plannedCells(core, MOST_CELLS)) {
    x = nextX - width * Math.round((nextX - x) / width);
    y = nextY - height * Math.round((nextY - y) / height);
    line.push([x, y]);
  }
  return line;
}

function shapesOf([head, ...cells]: Point[]): { dots: Path2D; goal: Path2D } {
  const [dots, goal] = [new Path2D(), new Path2D()];
  if (cells.length === 0) return { dots, goal };
  dots.moveTo((head[0] + cells[0][0]) / 2, (head[1] + cells[0][1]) / 2);
  for (const [x, y] of cells) dots.lineTo(x, y);
  if (cells.length < MOST_CELLS) addCircle(goal, ...cells.at(-1)!, GOAL_RADIUS);
  return { dots, goal };
}

/** Draws the pilot's way as a dotted line, with a ring where its plan ends. */
export function pathLayer(core: Core): Layer {
  const { width, height, wraps } = new Board(core);
  const laps = wraps ? [-1, 0, 1] : [0];
  let drawn: { hash: string; dots: Path2D; goal: Path2D } | undefined;

  return ({ context, palette, pixelRatio }, projection) => {
    if (projection.scale < LEAST_CELL_PX * pixelRatio) return;
    const hash = core.hash();
    if (drawn?.hash !== hash) drawn = { hash, ...shapesOf(plannedLine(core)) };
    const { dots, goal } = drawn;
    project(context, projection);
    context.globalAlpha = OPACITY;
    for (const across of laps) {
      for (const down of laps) {
        drawAt(context, across * width, down * height, 1, () => {
          strokePath(context, palette.ink, DOT_CELLS / 2, goal);
          context.setLineDash([0, 0.5]);
          strokePath(context, palette.ink, DOT_CELLS, dots);
          context.setLineDash([]);
        });
      }
    }
  };
}
