import { FLOOR, START } from "../../../engine/binding/tiles/symbols.ts";
import type { Draft } from "./draft.ts";
import { contains, findCells, nearestCell, type Point, symbolAt } from "./grid.ts";
import { type Flip, flippedArea, flippedSymbol, SYMMETRIES, type Symmetry } from "./mirrors.ts";
import { eraseOtherEnds, isPortal, nextPortal } from "./portals.ts";
import { block, box, clipped, dot, line, region, type Shape } from "./shapes.ts";

export const DRAWING_TOOLS = ["paint", "line", "box", "block", "fill", "erase"] as const;

export type DrawingTool = (typeof DRAWING_TOOLS)[number];

export interface Brush {
  readonly tool: DrawingTool;
  /** Any portal's digit stands for the next portal. */
  readonly symbol: string;
  readonly symmetry: Symmetry;
}

/** One use of a tool, from press to release. Its points may be off the map. */
export interface Stroke {
  moveTo(point: Point): void;
  /** What finishing now would draw, unless that shows already. */
  preview(): Shape;
  /** Paints what is left to paint. */
  complete(): void;
}

const SHAPES = { line, box, block };

function imageOf(shape: Shape, { grid }: Draft, flip: Flip): Shape {
  return flip.x || flip.y ? shape.map((area) => flippedArea(area, grid, flip)) : shape;
}

function paintImages(draft: Draft, shape: Shape, { symbol, symmetry }: Brush): void {
  for (const flip of SYMMETRIES[symmetry]) {
    draft.paint(imageOf(shape, draft, flip), flippedSymbol(symbol, flip));
  }
}

function freehand(draft: Draft, brush: Brush, last: Point): Stroke {
  function paintTo(point: Point): void {
    paintImages(draft, clipped(line(last, point), draft.grid), brush);
    last = point;
  }
  function moveTo(point: Point): void {
    if (point.x !== last.x || point.y !== last.y) paintTo(point);
  }
  paintTo(last);
  return { moveTo, preview: () => [], complete() {} };
}

/** A stroke that draws nothing until it ends. Both ends are kept on the map. */
function dragged(
  { grid }: Draft,
  first: Point,
  preview: (from: Point, to: Point) => Shape,
  complete: (from: Point, to: Point) => void,
): Stroke {
  const from = nearestCell(grid, first);
  let to = from;
  return {
    moveTo: (point) => to = nearestCell(grid, point),
    preview: () => preview(from, to),
    complete: () => complete(from, to),
  };
}

function fill(draft: Draft, { symbol, symmetry }: Brush, seed: Point): void {
  for (const flip of SYMMETRIES[symmetry]) {
    const [image] = imageOf(dot(seed), draft, flip);
    const tile = flippedSymbol(symbol, flip);
    if (symbolAt(draft.grid, image) !== tile) draft.paint(region(draft.grid, image), tile);
  }
}

function moveStart(draft: Draft, to: Point): void {
  draft.paint(findCells(draft.grid, START, Infinity).flatMap(dot), FLOOR);
  draft.paint(dot(to), START);
}

/** A drag moves the end that it starts on, or else lays both ends. A tap lays one. */
function layPortal(draft: Draft, from: Point, to: Point): void {
  const held = symbolAt(draft.grid, from);
  const digit = isPortal(held) ? held : nextPortal(draft);
  if (!digit || symbolAt(draft.grid, to) === digit) return;
  if (isPortal(held)) draft.paint(dot(from), FLOOR);
  else if (draft.count(digit) === 0) draft.paint(dot(from), digit);
  draft.paint(dot(to), digit);
}

/** Whether a brush lays one cell at a time, whatever its tool and symmetry. */
export function laysSingly({ tool, symbol }: Brush): boolean {
  return tool !== "erase" && (symbol === START || isPortal(symbol));
}

/** Nothing, where a tool that needs a cell is pressed beside the map. */
export function beginStroke(draft: Draft, brush: Brush, first: Point): Stroke | undefined {
  const { tool, symbol, symmetry } = brush;
  if (tool === "erase") return freehand(draft, { ...brush, symbol: FLOOR }, first);
  if ((laysSingly(brush) || tool === "fill") && !contains(draft.grid, first)) return undefined;
  if (symbol === START) {
    return dragged(draft, first, (_, to) => dot(to), (_, to) => moveStart(draft, to));
  }
  if (isPortal(symbol)) {
    const ends = (from: Point, to: Point): Shape => [from, to].flatMap(dot);
    return dragged(draft, first, ends, (from, to) => layPortal(draft, from, to));
  }
  if (tool === "paint") return freehand(draft, brush, first);
  if (tool === "fill") return dragged(draft, first, dot, (from) => fill(draft, brush, from));
  const shapeOf = SHAPES[tool];
  return dragged(
    draft,
    first,
    (from, to) => SYMMETRIES[symmetry].flatMap((flip) => imageOf(shapeOf(from, to), draft, flip)),
    (from, to) => paintImages(draft, shapeOf(from, to), brush),
  );
}

export function finishStroke(draft: Draft, stroke: Stroke): void {
  stroke.complete();
  eraseOtherEnds(draft);
  draft.commitPaint();
}
