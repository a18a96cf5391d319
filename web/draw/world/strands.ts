import { BodyBits, Cell } from "../../../core-as/abi/cell.ts";
import { STEP_X, STEP_Y } from "../../engine/binding/board.ts";
import type { Position } from "../geometry.ts";
import type { Sight } from "./sight.ts";

/** Where a snake's head is on the board. The grid alone cannot tell a head from a body. */
export interface HeadPlace extends Position {
  /** The cells that it moved in the last step. */
  readonly stride: number;
}

/** An unbroken part of a snake that is in sight. */
export interface Strand {
  readonly skin: number;
  /** Cell centres, towards the head. */
  readonly points: Position[];
  /** The `Way` of its last cell. */
  readonly way: number;
  /** If it ends in a head. */
  readonly head?: HeadPlace;
  /** If it starts with a tail: how many of the first points the tail has just left. */
  readonly vacated?: number;
}

/** The most cells that a tail moves in a step. */
const LONGEST_STRIDE = 3;

const keyOf = (x: number, y: number): number => y * 2 ** 16 + x;

/** Joins the body cells in sight into strands. It never follows a snake out of sight. */
export class StrandFinder {
  #step = 0;
  /** By a cell that a tail may come to next, the cells that it would have left. */
  #leftBefore = new Map<number, Position[]>();
  #leftNext = new Map<number, Position[]>();

  find(sight: Sight, heads: readonly HeadPlace[], step: number): Strand[] {
    if (step !== this.#step) {
      this.#leftBefore = step === this.#step + 1 ? this.#leftNext : new Map();
      this.#leftNext = new Map();
      this.#step = step;
    }
    const { cells, area: { left, top, columns, rows } } = sight;
    const headsByKey = new Map(heads.map((head) => [keyOf(head.x, head.y), head]));
    const pointOf = (place: number): Position => ({
      x: left + place % columns,
      y: top + Math.floor(place / columns),
    });
    const headAt = ({ x, y }: Position): HeadPlace | undefined =>
      headsByKey.get(keyOf(sight.boardX(x), sight.boardY(y)));
    const isInside = ({ x, y }: Position, margin: number): boolean =>
      Math.min(x - left, y - top, left + columns - 1 - x, top + rows - 1 - y) >= margin;

    const nextOf = new Map<number, number>();
    const starts = new Set<number>();
    for (let place = 0; place < cells.length; place++) {
      if (cells[place] < Cell.Body) continue;
      starts.add(place);
      const point = pointOf(place);
      const way = cells[place] & BodyBits.WayMask;
      const next = place + STEP_X[way] + STEP_Y[way] * columns;
      const goesOn = isInside({ x: point.x + STEP_X[way], y: point.y + STEP_Y[way] }, 0);
      if (goesOn && cells[next] >= Cell.Body && !headAt(point)) nextOf.set(place, next);
    }
    for (const next of nextOf.values()) starts.delete(next);

    return [...starts].map((place) => {
      const points = [pointOf(place)];
      for (let next; (next = nextOf.get(place)) !== undefined; place = next) {
        nextOf.delete(place);
        points.push(pointOf(next));
      }
      const behind = isInside(points[0], 1) ? this.#vacatedBy(points) : undefined;
      return {
        skin: skinOf(cells[place]),
        points: behind ? [...behind, ...points] : points,
        way: cells[place] & BodyBits.WayMask,
        head: headAt(pointOf(place)),
        vacated: behind?.length,
      };
    });
  }

  /** The grid keeps no trace of where a tail was, so that is remembered from the step before. */
  #vacatedBy(points: Position[]): Position[] {
    for (const [index, { x, y }] of points.slice(0, LONGEST_STRIDE + 1).entries()) {
      this.#leftNext.set(keyOf(x, y), points.slice(0, index));
    }
    return this.#leftBefore.get(keyOf(points[0].x, points[0].y)) ?? [];
  }
}

export function skinOf(cell: number): number {
  return (cell >> BodyBits.SkinShift) & BodyBits.SkinMask;
}
