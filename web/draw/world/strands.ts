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
  /** The places in `points` at which it turns. */
  readonly corners: number[];
  /** The `Way` of its last cell. */
  readonly way: number;
  /** If it ends in a head. */
  readonly head?: HeadPlace;
  /** If it starts with a tail: how many of the first points the tail has just left. */
  readonly vacated?: number;
  /** If its first or last point is a cell of the settled body, which it only meets. */
  readonly cut?: "start" | "end";
}

/** The most cells that a tail moves in a step. */
const LONGEST_STRIDE = 3;

const keyOf = (x: number, y: number): number => y * 2 ** 16 + x;

/** How a body cell is joined to its neighbours in sight, as flags. */
const [LEADS_ON, IS_LED_TO] = [1, 2];

export function cornersOf(points: readonly Position[]): number[] {
  const corners: number[] = [];
  for (let index = 1; index < points.length - 1; index++) {
    const before = points[index - 1], after = points[index + 1];
    if (before.x !== after.x && before.y !== after.y) corners.push(index);
  }
  return corners;
}

/** Joins the body cells in sight into strands. It never follows a snake out of sight. */
export class StrandFinder {
  #step = 0;
  #links = new Uint8Array();
  /** By a cell that a tail may come to next, the cells that it would have left. */
  #leftBefore = new Map<number, Position[]>();
  #leftNext = new Map<number, Position[]>();

  find(sight: Sight, heads: readonly HeadPlace[], step: number): Strand[] {
    if (step !== this.#step) {
      this.#leftBefore = step === this.#step + 1 ? this.#leftNext : new Map();
      this.#leftNext = new Map();
      this.#step = step;
    }
    const { cells, bodies, area: { left, top, columns, rows } } = sight;
    const headsByKey = new Map<number, HeadPlace>();
    for (const head of heads) headsByKey.set(keyOf(head.x, head.y), head);
    const headAt = (x: number, y: number): HeadPlace | undefined =>
      headsByKey.get(keyOf(sight.boardX(x), sight.boardY(y)));
    const marginAt = (x: number, y: number): number =>
      Math.min(x - left, y - top, left + columns - 1 - x, top + rows - 1 - y);

    if (this.#links.length !== cells.length) this.#links = new Uint8Array(cells.length);
    const links = this.#links.fill(0);
    for (const place of bodies) {
      const { x, y } = sight.pointOf(place);
      const way = cells[place] & BodyBits.WayMask;
      const next = place + STEP_X[way] + STEP_Y[way] * columns;
      const staysInSight = marginAt(x + STEP_X[way], y + STEP_Y[way]) >= 0;
      if (!staysInSight || cells[next] < Cell.Body || headAt(x, y)) continue;
      links[place] |= LEADS_ON;
      links[next] |= IS_LED_TO;
    }

    const strands: Strand[] = [];
    for (let place of bodies) {
      if (links[place] & IS_LED_TO) continue;
      let point = sight.pointOf(place);
      const own = [point];
      let way = cells[place] & BodyBits.WayMask;
      while (links[place] & LEADS_ON) {
        links[place] ^= LEADS_ON;
        place += STEP_X[way] + STEP_Y[way] * columns;
        own.push(point = { x: point.x + STEP_X[way], y: point.y + STEP_Y[way] });
        way = cells[place] & BodyBits.WayMask;
      }
      const behind = marginAt(own[0].x, own[0].y) > 0 ? this.#vacatedBy(own) : undefined;
      const points = behind ? behind.concat(own) : own;
      const [skin, head] = [skinOf(cells[place]), headAt(point.x, point.y)];
      strands.push({
        skin,
        points,
        corners: cornersOf(points),
        way,
        head,
        vacated: behind?.length,
      });
    }
    return strands;
  }

  /** The grid keeps no trace of where a tail was, so that is remembered from the step before. */
  #vacatedBy(points: Position[]): Position[] {
    for (let index = 0; index <= LONGEST_STRIDE && index < points.length; index++) {
      this.#leftNext.set(keyOf(points[index].x, points[index].y), points.slice(0, index));
    }
    return this.#leftBefore.get(keyOf(points[0].x, points[0].y)) ?? [];
  }
}

export function skinOf(cell: number): number {
  return (cell >> BodyBits.SkinShift) & BodyBits.SkinMask;
}
