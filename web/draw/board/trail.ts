import { STEP_X, STEP_Y } from "../../engine/binding/board.ts";
import type { Scene } from "../../engine/binding/scene.ts";
import { addLine, along } from "../body.ts";
import type { Position } from "../geometry.ts";

/** What a trail has that changes only with a step. */
interface Line extends Pick<Trail, "points" | "copies"> {
  readonly version: number;
}

const lines = new WeakMap<Scene, Line>();

/** The multiples of a board's side that bring some of the coordinates from `least` to `most` onto it. */
function shifts(least: number, most: number, side: number): number[] {
  const first = Math.floor(least / side), last = Math.floor(most / side);
  return Array.from({ length: last - first + 1 }, (_, index) => -(first + index) * side);
}

function lineOf(scene: Scene): Line {
  const { board: { width, height, wraps }, tailWay, version } = scene;
  let x = scene.tailX, y = scene.tailY;
  const points = [{ x: x - (STEP_X[tailWay] ?? 0), y: y - (STEP_Y[tailWay] ?? 0) }];
  let left = points[0].x, right = left, top = points[0].y, bottom = top;
  scene.walkSnake((_x, _y, way) => {
    points.push({ x, y });
    left = Math.min(left, x);
    right = Math.max(right, x);
    top = Math.min(top, y);
    bottom = Math.max(bottom, y);
    x += STEP_X[way];
    y += STEP_Y[way];
  });
  const copies = wraps
    ? shifts(left, right, width).flatMap((x) => shifts(top, bottom, height).map((y) => ({ x, y })))
    : [{ x: 0, y: 0 }];
  return { version, points, copies };
}

/**
 * The line along the player's snake, between steps. It runs on past an edge that wraps, so that it is
 * unbroken; `copies` says where to draw it again for each part to land on the board.
 */
export class Trail {
  /** From the centre of the head to the tip of the tail, in cells. */
  readonly length: number;
  readonly copies: readonly Position[];
  /** Cell centres, from the one that the tail left to the head's. */
  readonly points: readonly Position[];
  /** Where the head is along those. */
  readonly headAt: number;

  constructor(scene: Scene, glide: number) {
    let line = lines.get(scene);
    if (line?.version !== scene.version) lines.set(scene, line = lineOf(scene));
    this.points = line.points;
    this.copies = line.copies;
    this.headAt = this.points.length - 2 + glide;
    this.length = Math.max(0, this.headAt - (scene.tailWay < 0 ? 1 : glide));
  }

  /** The point a distance behind the head. */
  at(distance: number): Position {
    return along(this.points, this.behindHead(distance));
  }

  /** The line from the head to a distance behind it. */
  path(distance: number): Path2D {
    const path = new Path2D();
    addLine(path, this.points, this.behindHead(distance), this.headAt);
    return path;
  }

  /** The place along the points that is a distance behind the head. */
  behindHead(distance: number): number {
    return Math.min(Math.max(0, this.headAt - distance), this.points.length - 1);
  }
}
