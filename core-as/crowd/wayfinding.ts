// How a rival gets to its goal: in two straight legs, unless something is in the way.

import { BodyBits, Cell } from "../abi/cell";
import { NOWHERE, Point, stepX, stepY, xOf, yOf } from "../kernel/point";
import { cellAt } from "./cells";
import { Contender } from "./contender";
import { isSafe, roomFrom } from "./senses";

const AMPLE_ROOM = 8;
/** A snake that turns no further than this to one side cannot shut itself in. */
const MAX_WINDING = 2;

/** Sets the heading, and the steps until the next thought. `luck` is from 0 to 255. */
export function startLeg(snake: Contender, here: Point, luck: i32): void {
  const heading = snake.heading;
  const right = xOf(snake.goal) - xOf(here);
  const down = yOf(snake.goal) - yOf(here);
  const aheadX = inline.always(stepX(heading));
  const aheadY = inline.always(stepY(heading));
  const forward = right * aheadX + down * aheadY;
  const clockwise = down * aheadX - right * aheadY;
  const turn = forward > 0 ? 0 : clockwise < 0 ? -1 : 1;
  const way = (heading + turn) & BodyBits.WayMask;
  if (winds(snake, turn) || !isSafe(snake.head, way)) return evade(snake, luck);
  // Selected, since a branch on these would often be mispredicted.
  const thisLeg = select(forward, abs(clockwise), turn == 0);
  const nextLeg = select(clockwise, forward, turn == 0);
  snake.goal = select(NOWHERE, snake.goal, nextLeg == 0);
  setOff(snake, turn, max(1, thisLeg), luck);
}

/** Gives up the goal, and takes the way with most room. */
function evade(snake: Contender, luck: i32): void {
  const ahead = cellAt(snake.ahead);
  // Following a body towards its head leads into the loop that it is closing.
  const intoLoop = ahead >= Cell.Body ? ahead & BodyBits.WayMask : -1;
  // Straight on, then the two sides in an order left to luck. The first of equals is taken.
  const side = (luck & 2) - 1;
  let best = 0;
  let bestRoom = -1;
  for (let choice = 0; choice < 3 && bestRoom < AMPLE_ROOM; choice++) {
    const turn = choice == 2 ? -side : choice * side;
    const way = (snake.heading + turn) & BodyBits.WayMask;
    const room = roomFrom(snake.head, way, way == intoLoop || winds(snake, turn) ? 2 : AMPLE_ROOM);
    if (room <= bestRoom) continue;
    best = turn;
    bestRoom = room;
  }
  snake.goal = NOWHERE;
  setOff(snake, best, 1 + (bestRoom >> 1), luck);
}

// @ts-ignore: decorator
@inline
function winds(snake: Contender, turn: i32): bool {
  return <i32>snake.winding * turn >= MAX_WINDING;
}

function setOff(snake: Contender, turn: i32, steps: i32, luck: i32): void {
  // An old turn stops counting about when the tail has passed it.
  const winding = <i32>snake.winding;
  const unwinds = luck * <i32>snake.length < steps << 8;
  const side = <i32>(winding > 0) - <i32>(winding < 0);
  snake.winding = <i8>(winding + turn - <i32>unwinds * side);
  snake.heading = (snake.heading + turn) & BodyBits.WayMask;
  snake.wait = <u8>steps;
}
