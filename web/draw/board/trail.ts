import { STEP_X, STEP_Y } from "../../engine/binding/board.ts";
import type { Scene } from "../../engine/binding/scene.ts";
import { addLine, addTail, along, taperOf } from "../body.ts";
import type { Position } from "../geometry.ts";

/**
 * The line along the player's snake, between steps. It runs on past an edge that wraps, so that it is
 * unbroken; `copies` says where to draw it again for each part to land on the board.
 */
export class Trail {
  /** From the centre of the head to the tip of the tail, in cells. */
  readonly length: number;
  readonly copies: Position[] = [];
  /** Cell centres, from the one that the tail left to the head's. */
  readonly points: readonly Position[];
  /** Where the head is along those. */
  readonly headAt: number;

  constructor(scene: Scene, glide: number) {
    const board = scene.board;
    const tailWay = scene.tailWay;
    let [x, y] = [scene.tailX, scene.tailY];
    const points = [{
      x: x - (STEP_X[tailWay] ?? 0),
      y: y - (STEP_Y[tailWay] ?? 0),
    }];
    scene.walkSnake((_x, _y, way) => {
      points.push({ x, y });
      x += STEP_X[way];
      y += STEP_Y[way];
    });
    this.points = points;
    this.headAt = points.length - 2 + glide;
    this.length = Math.max(0, this.headAt - (tailWay < 0 ? 1 : glide));

    for (const x of board.wraps ? shifts(points.map(({ x }) => x), board.width) : [0]) {
      for (const y of board.wraps ? shifts(points.map(({ y }) => y), board.height) : [0]) {
        this.copies.push({ x, y });
      }
    }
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

  /** The body: a line to stroke two radii wide, and its tail, which is to be filled. */
  body(radius: number): { trunk: Path2D; tail: Path2D } {
    const trunkLength = this.length - taperOf(this.length);
    const tail = new Path2D();
    const [tip, base] = [this.behindHead(this.length), this.behindHead(trunkLength)];
    addTail(tail, this.points, tip, base, radius);
    return { trunk: this.path(trunkLength), tail };
  }

  /** The place along the points that is a distance behind the head. */
  behindHead(distance: number): number {
    return Math.min(Math.max(0, this.headAt - distance), this.points.length - 1);
  }
}

/** The multiples of a board's side that bring some of these coordinates onto it. */
function shifts(values: number[], side: number): number[] {
  const first = Math.floor(values.reduce((a, b) => Math.min(a, b)) / side);
  const last = Math.floor(values.reduce((a, b) => Math.max(a, b)) / side);
  return Array.from({ length: last - first + 1 }, (_, index) => -(first + index) * side);
}
