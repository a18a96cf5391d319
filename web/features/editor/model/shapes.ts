// A shape is a list of rectangles, so that its cost does not grow with its cells.

import type { Area, Grid, Point, Size } from "./grid.ts";

export type Shape = readonly Area[];

export function areaBetween(from: Point, to: Point): Area {
  return {
    x: Math.min(from.x, to.x),
    y: Math.min(from.y, to.y),
    width: Math.abs(to.x - from.x) + 1,
    height: Math.abs(to.y - from.y) + 1,
  };
}

export function dot({ x, y }: Point): Shape {
  return [{ x, y, width: 1, height: 1 }];
}

export function block(from: Point, to: Point): Shape {
  return [areaBetween(from, to)];
}

export function box(from: Point, to: Point): Shape {
  const corners = [from, { x: to.x, y: from.y }, to, { x: from.x, y: to.y }];
  return corners.map((corner, side) => areaBetween(corner, corners[(side + 1) % 4]));
}

export function line(from: Point, to: Point): Shape {
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  const steps = Math.max(Math.abs(dx), Math.abs(dy));
  const runs: Area[] = [];
  let [first, last] = [from, from];
  for (let step = 1; step <= steps; step++) {
    const x = from.x + Math.round(dx * step / steps), y = from.y + Math.round(dy * step / steps);
    if (x !== last.x && y !== last.y) {
      runs.push(areaBetween(first, last));
      first = { x, y };
    }
    last = { x, y };
  }
  return [...runs, areaBetween(first, last)];
}

/** The cells of one kind that are joined side to side with a first one. */
export function region({ width, height, cells }: Grid, seed: Point): Shape {
  const left = cells.slice();
  const code = left[seed.y * width + seed.x];
  const runs: Area[] = [];
  for (const waiting = [seed.y * width + seed.x]; waiting.length > 0;) {
    let from = waiting.pop()!, to = from;
    if (left[from] !== code) continue;
    const y = Math.floor(from / width), row = y * width;
    while (from > row && left[from - 1] === code) from--;
    while (to < row + width && left[to] === code) to++;
    left.fill(0, from, to);
    runs.push({ x: from - row, y, width: to - from, height: 1 });
    for (let dy = y > 0 ? -1 : 1; dy <= 1 && y + dy < height; dy += 2) {
      const first = from + dy * width;
      for (let at = first; at < to + dy * width; at++) {
        if (left[at] === code && (at === first || left[at - 1] !== code)) waiting.push(at);
      }
    }
  }
  return runs;
}

/** The part of a shape that is on the map. */
export function clipped(shape: Shape, map: Size): Shape {
  return shape.map((area) => {
    const x = Math.max(0, area.x), y = Math.max(0, area.y);
    const width = Math.min(map.width, area.x + area.width) - x;
    return { x, y, width, height: Math.min(map.height, area.y + area.height) - y };
  }).filter(({ width, height }) => width > 0 && height > 0);
}

export function boundsOf(shape: Shape): Area {
  let [left, top, right, bottom] = [Infinity, Infinity, 0, 0];
  for (const { x, y, width, height } of shape) {
    left = Math.min(left, x);
    top = Math.min(top, y);
    right = Math.max(right, x + width);
    bottom = Math.max(bottom, y + height);
  }
  return { x: left, y: top, width: right - left, height: bottom - top };
}
