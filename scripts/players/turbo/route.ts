// How the simulated Turbo player picks a way: short, with few turns, and clear of its own body.

import { STEP_X, STEP_Y } from "../../../web/engine/binding/board.ts";

/** In steps. A turn is a chance to err, and so is a lane along the food's rim. */
const TURN_COST = 6;
const RIM_COST = 4;
/** For each cell of a lane, times the chance that a mistimed turn puts the body there instead. */
const RISK_COST = 60;
/** A way must end with this many cells in reach. After a few that do not, the player looks no further. */
const ROOM_CELLS = 200;
const MAX_TRAPS = 30;

/** Where the player believes that the head is, `step` steps after what it last saw. */
export interface Pose {
  readonly x: number;
  readonly y: number;
  readonly way: number;
  readonly step: number;
}

export interface Square {
  readonly x: number;
  readonly y: number;
  readonly size: number;
}

export function covers({ x: left, y: top, size }: Square, x: number, y: number): boolean {
  return x >= left && x < left + size && y >= top && y < top + size;
}

/** For a coordinate less than one side off the board. */
function wrapped(value: number, side: number): number {
  return value < 0 ? value + side : value >= side ? value - side : value;
}

/** The board as the player pictures it: the step from which each cell is free. */
export class Picture {
  readonly #freeFrom: Int32Array;
  /** The cost of body at 1, 2, … cells to the side. */
  readonly #riskCosts: number[] = [];

  /** `errorCells` is the deviation of a turn from where it was meant. */
  constructor(readonly width: number, readonly height: number, errorCells: number) {
    this.#freeFrom = new Int32Array(width * height);
    for (let cells = 1; cells <= 2 * errorCells + 1; cells++) {
      const density = Math.exp(-0.5 * (cells / errorCells) ** 2) / Math.sqrt(2 * Math.PI);
      this.#riskCosts.push(RISK_COST * density / errorCells);
    }
  }

  cellAt(x: number, y: number): number {
    return wrapped(y, this.height) * this.width + wrapped(x, this.width);
  }

  occupy(x: number, y: number, untilStep: number): void {
    this.#freeFrom[this.cellAt(x, y)] = untilStep;
  }

  blocks({ x, y, step }: Pose): boolean {
    return step < this.#freeFrom[this.cellAt(x, y)];
  }

  /** The cost of the body that lies from a pose towards `way`. */
  risk({ x, y, step }: Pose, way: number): number {
    let cost = 0;
    for (let cells = this.#riskCosts.length; cells > 0; cells--) {
      const cell = this.cellAt(x + cells * STEP_X[way], y + cells * STEP_Y[way]);
      if (step < this.#freeFrom[cell]) cost += this.#riskCosts[cells - 1];
    }
    return Math.round(cost);
  }

  /** Whether a route ends in a pocket of fewer than `roomCells`. */
  isTrap(route: readonly Pose[], roomCells: number): boolean {
    const seen = new Set(route.map(({ x, y }) => this.cellAt(x, y)));
    const reached = route.slice(-1);
    for (const from of reached) {
      if (reached.length >= roomCells) return false;
      for (let way = 0; way < 4; way++) {
        const pose = this.moved(from, way);
        const cell = this.cellAt(pose.x, pose.y);
        if (seen.has(cell) || this.blocks(pose)) continue;
        seen.add(cell);
        reached.push(pose);
      }
    }
    return true;
  }

  moved({ x, y, step }: Pose, way: number): Pose {
    return {
      x: wrapped(x + STEP_X[way], this.width),
      y: wrapped(y + STEP_Y[way], this.height),
      way,
      step: step + 1,
    };
  }

  /** The least that it can cost to reach a square: the moves, and a turn if it is in another lane. */
  leastCostTo({ x, y, size }: Square, pose: Pose): number {
    const gap = (from: number, first: number, side: number): number => {
      const past = wrapped(from - first, side);
      return past < size ? 0 : Math.min(past - size + 1, side - past);
    };
    const [gapX, gapY] = [gap(pose.x, x, this.width), gap(pose.y, y, this.height)];
    return gapX + gapY + ((pose.way % 2 ? gapY : gapX) > 0 ? TURN_COST : 0);
  }
}

/** How many cells a pose's lane lies to the left of, or above, the middle of a square. */
export function offCentre({ x, y, size }: Square, pose: Pose): number {
  return (pose.way % 2 ? y - pose.y : x - pose.x) + (size - 1) / 2;
}

interface Node {
  readonly pose: Pose;
  readonly cost: number;
  readonly turns: number;
  readonly before?: Node;
}

/**
 * The cheapest way (A*) into a food, or else one that lasts until a step, as poses from `start` on.
 * It keeps out of pockets. Where there is no such way, it is the longest that was tried.
 */
export function findRoute(picture: Picture, start: Pose, goal: Square | number): Pose[] {
  const costToGo = (pose: Pose): number =>
    typeof goal === "number" ? goal - pose.step : picture.leastCostTo(goal, pose);
  const entersAtRim = (pose: Pose): boolean =>
    typeof goal !== "number" && costToGo(pose) === 0 && Math.abs(offCentre(goal, pose)) > 0.5;
  // For each cell, a bit for each way in which a route has entered it.
  const seen = new Uint8Array(picture.width * picture.height);
  let last: Node = { pose: start, cost: 0, turns: 0 };
  let traps = 0;
  const byEstimate: Node[][] = [[last]];

  // A food that costs far more than its countdown is too far or too risky for now. Surviving never is.
  const budget = typeof goal === "number" ? Infinity : 1.5 * (picture.width + picture.height);
  for (let estimate = 0; estimate < Math.min(budget, byEstimate.length); estimate++) {
    for (let node; (node = byEstimate[estimate]?.pop());) {
      const { x, y, way, step } = node.pose;
      const cell = picture.cellAt(x, y);
      if (seen[cell] & 1 << way || (seen[cell] && node.turns >= 3 && crossesItself(node))) continue;
      seen[cell] |= 1 << way;
      if (step > last.pose.step) last = node;
      if (costToGo(node.pose) === 0) {
        if (!picture.isTrap(posesTo(node), ROOM_CELLS)) return posesTo(node);
        if (++traps === MAX_TRAPS) return posesTo(last);
        continue;
      }
      for (const turn of [0, 1, 3]) {
        const pose = picture.moved(node.pose, (way + turn) % 4);
        const turns = node.turns + (turn ? 1 : 0);
        if (picture.blocks(pose) || seen[picture.cellAt(pose.x, pose.y)] & 1 << pose.way) continue;
        let cost = node.cost + 1 + (entersAtRim(pose) ? RIM_COST : 0);
        if (turn) cost += TURN_COST + picture.risk(node.pose, way);
        if (turns) {
          cost += picture.risk(pose, (pose.way + 1) % 4) + picture.risk(pose, (pose.way + 3) % 4);
        }
        (byEstimate[cost + costToGo(pose)] ??= []).push({ pose, cost, turns, before: node });
      }
    }
  }
  return posesTo(last);
}

function crossesItself({ pose: { x, y }, before }: Node): boolean {
  let node = before;
  while (node && (node.pose.x !== x || node.pose.y !== y)) node = node.before;
  return node !== undefined;
}

function posesTo(end: Node): Pose[] {
  const poses = [];
  for (let node: Node | undefined = end; node; node = node.before) poses.push(node.pose);
  return poses.reverse();
}
