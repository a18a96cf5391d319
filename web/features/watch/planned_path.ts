import { Input } from "../../../core-as/abi/input.ts";
import { wrapped } from "../../draw/geometry.ts";
import { type Layer, project } from "../../draw/painter.ts";
import { addCircle, drawAt, strokePath } from "../../draw/shapes.ts";
import { STEP_X, STEP_Y } from "../../engine/binding/board.ts";
import { type Scene, segmentX, segmentY } from "../../engine/binding/scene.ts";

/** A plan may run on for a million cells. This many cross any screen. */
const MOST_CELLS = 200;
/** On smaller cells, in CSS pixels, the dots would run together. */
const LEAST_CELL_PX = 3;
const DOT_CELLS = 0.2;
const GOAL_RADIUS = 0.62;
const OPACITY = 0.6;

/** The line does not join a cell that the head jumps to with the one before. */
type Point = readonly [x: number, y: number, isJump?: boolean];

/** From one coordinate to another, the short way round if the edges wrap. */
function offset(from: number, to: number, side: number, wraps: boolean): number {
  return wraps ? wrapped(to - from + 1, side) - 1 : to - from;
}

/** The head's cell, then those planned. It runs on past an edge that wraps, so that it is unbroken. */
export function plannedLine(scene: Scene, mostCells: number = MOST_CELLS): Point[] {
  let { headX: x, headY: y } = scene;
  const line: Point[] = [[x, y]];
  const { width, height, wraps } = scene.board;
  const cells = scene.plannedCells(mostCells);
  for (const cell of cells ?? []) {
    const across = offset(x, segmentX(cell), width, wraps);
    const down = offset(y, segmentY(cell), height, wraps);
    const steps = Math.abs(across) + Math.abs(down);
    if (steps === 1) line.push([x += across, y += down]);
    else if (steps > 1) line.push([x = segmentX(cell), y = segmentY(cell), true]);
  }
  if (cells) return line;
  for (const input of scene.plannedInputs(mostCells)) {
    line.push([x += STEP_X[input - Input.Up], y += STEP_Y[input - Input.Up]]);
  }
  return line;
}

function shapesOf([head, ...cells]: Point[]): { dots: Path2D; goal: Path2D } {
  const [dots, goal] = [new Path2D(), new Path2D()];
  if (cells.length === 0) return { dots, goal };
  dots.moveTo((head[0] + cells[0][0]) / 2, (head[1] + cells[0][1]) / 2);
  for (const [x, y, isJump] of cells) isJump ? dots.moveTo(x, y) : dots.lineTo(x, y);
  // A plan that ends with a jump, as a meal may, is for the cell before.
  const [x, y] = cells.filter(([, , isJump]) => !isJump).at(-1) ?? cells[0];
  if (cells.length < MOST_CELLS) addCircle(goal, x, y, GOAL_RADIUS);
  return { dots, goal };
}

/** Draws the pilot's way as a dotted line, with a ring where its plan ends. */
export function pathLayer(scene: Scene): Layer {
  const { width, height, wraps } = scene.board;
  const laps = wraps ? [-1, 0, 1] : [0];
  let drawn: { version: number; dots: Path2D; goal: Path2D } | undefined;

  return ({ context, palette, pixelRatio }, projection) => {
    if (projection.scale < LEAST_CELL_PX * pixelRatio) return;
    const { version } = scene;
    if (drawn?.version !== version) {
      if (scene.ponder() < 1) return;
      drawn = { version, ...shapesOf(plannedLine(scene)) };
    }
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
