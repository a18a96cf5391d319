// How the simulated Expanse player picks a way: short, with few turns, and clear of obstacles.

import { STEP_X, STEP_Y } from "../../../web/engine/binding/board.ts";
import { HEADINGS } from "../../../web/engine/binding/inputs.ts";
import type { StateOf } from "../../../web/engine/mod.ts";

/** What a person would rather not do, in cells of detour: turn, and pass close to an obstacle. */
const TURN_COST = 3;
const COST_BY_GAP = [4, 1];
/** The cells gone straight after a turn, before the next can be made. */
const RUN_AFTER_TURN = 2;

export interface Goal {
  readonly x: number;
  readonly y: number;
}

/**
 * The `Way` of each step of a comfortable path towards a goal, by A* within the state's `view`.
 * What lies out of sight is taken to be open. The goal is relative to the head.
 */
export function findRoute({ view, heading }: StateOf<"expanse">, goal: Goal): number[] {
  const side = view.length;
  const centre = side >> 1;
  const blocked = (x: number, y: number): boolean => "#o@".includes(view[y]?.[x] ?? ".");
  const distance = (x: number, y: number): number =>
    Math.abs(centre + goal.x - x) + Math.abs(centre + goal.y - y);

  interface Node extends Goal {
    readonly way: number;
    readonly cost: number;
    readonly before?: Node;
  }
  const seen = new Uint8Array(side * side * 4);
  let node: Node = { x: centre, y: centre, way: HEADINGS.indexOf(heading), cost: 0 };
  const byEstimate: Node[][] = [[node]];

  function advance(from: Node, way: number, cells: number): Node | undefined {
    const [x, y] = [from.x + STEP_X[way], from.y + STEP_Y[way]];
    if (blocked(x, y)) return;
    const unease = COST_BY_GAP.find((_, gap) =>
      [way, (way + 1) % 4, (way + 3) % 4]
        .some((each) => blocked(x + STEP_X[each] * (gap + 1), y + STEP_Y[each] * (gap + 1)))
    );
    const cost = from.cost + 1 + (way === from.way ? 0 : TURN_COST) + (unease ?? 0);
    const next = { x, y, way, cost, before: from };
    return cells > 1 && distance(x, y) > 0 ? advance(next, way, cells - 1) : next;
  }

  search: for (const nodes of byEstimate) {
    while (nodes?.length) {
      node = nodes.pop()!;
      const { x, y, way } = node;
      if (distance(x, y) === 0 || Math.min(x, y, side - 1 - x, side - 1 - y) <= 0) break search;
      if (seen[(y * side + x) * 4 + way]++) continue;
      for (const turn of [1, 3, 0]) {
        const next = advance(node, (way + turn) % 4, turn ? RUN_AFTER_TURN : 1);
        if (next) (byEstimate[next.cost + distance(next.x, next.y)] ??= []).push(next);
      }
    }
  }
  const ways = [];
  for (; node.before; node = node.before) ways.push(node.way);
  return ways.reverse();
}
