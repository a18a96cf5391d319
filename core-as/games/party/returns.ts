// How dead snakes come back to Party's field.

import { BodyBits } from "../../abi/cell";
import { Pace } from "../../abi/crowd";
import { EventKind } from "../../abi/event";
import { Way } from "../../abi/input";
import { beside, blocks, cellAt, isHead } from "../../crowd/cells";
import { Contender, START_LENGTH } from "../../crowd/contender";
import { Field } from "../../crowd/field";
import { Roster } from "../../crowd/roster";
import { Squad } from "../../crowd/squad";
import { emit } from "../../kernel/shared";

/** The free cells in front of a snake that appears. A crowded board gives fewer, the longer it is tried. */
const BEST_RUNWAY = 8;
const LEAST_RUNWAY = 3;
const TRIES_PER_RUNWAY = 8;
/** No snake appears this near in front of a head. */
const WARNING_CELLS = 4;

/** Brings in the snakes that are due, but for those of `empty` seats. One that finds no room stays due. */
export function admitDue(field: Field, roster: Roster, empty: Squad): void {
  const absent = roster.absent;
  for (let snake = absent.first(); snake != absent.end; snake = absent.after(snake)) {
    if (snake.pace != Pace.Dead) absent.remove(snake);
    else if (snake.wait > 0) snake.wait--;
    else if (!empty.has(snake) && findPlace(field, roster, snake)) admit(field, roster, snake);
  }
}

function admit(field: Field, roster: Roster, snake: Contender): void {
  roster.admit(snake);
  if (roster.isSeated(snake))
    emit(EventKind.Returned, field.pointOf(snake.head), 0, 0, snake.number);
}

function findPlace(field: Field, roster: Roster, snake: Contender): bool {
  for (let runway = BEST_RUNWAY; runway >= LEAST_RUNWAY; runway--) {
    for (let tries = 0; tries < TRIES_PER_RUNWAY; tries++) {
      roster.drawPlace(snake);
      if (!roster.hasRoom(runway)) continue;
      if (!isInTheWay(field.grid.addressOf(roster.drawnTail), roster.drawnWay)) return true;
    }
  }
  return false;
}

/** Whether a head is about to come to a new snake, or to the cell before it. */
function isInTheWay(address: usize, heading: Way): bool {
  for (let cell = 0; cell <= START_LENGTH; cell++, address = beside(address, heading)) {
    for (let way = Way.Up; way <= Way.Left; way++) {
      if (isHeadComing(address, way)) return true;
    }
  }
  return false;
}

function isHeadComing(address: usize, from: Way): bool {
  for (let cells = 0; cells < WARNING_CELLS; cells++) {
    address = beside(address, from);
    const cell = cellAt(address);
    if (blocks(cell)) return isHead(cell) && (cell & BodyBits.WayMask) == (from ^ 2);
  }
  return false;
}
