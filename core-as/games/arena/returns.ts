// How rivals come to Arena's field.

import { Pace } from "../../abi/crowd";
import { Contender, START_LENGTH } from "../../crowd/contender";
import { Field } from "../../crowd/field";
import { Roster } from "../../crowd/roster";
import { apart, Point, pointAt, stepX, stepY, xOf, yOf } from "../../kernel/point";

const PLACES_TRIED = 32;
/** Free cells in front of a snake that appears. */
const RUNWAY = 3;

/** Brings in the rivals that are due, over `distance` from the player if the board is that large. */
export function admitRivals(field: Field, roster: Roster, distance: i32): void {
  const player = field.pointOf(roster.first.head);
  const last = field.size - 1;
  const farthest = max(apart(player, 0), apart(player, pointAt(last, last)));
  if (farthest <= distance) distance = farthest >> 1;
  const absent = roster.absent;
  for (let snake = absent.first(); snake != absent.end; snake = absent.after(snake)) {
    if (snake.pace != Pace.Dead) absent.remove(snake);
    else if (snake.wait > 0) snake.wait--;
    else admit(roster, snake, player, distance);
  }
}

/** If none of the places tried has room, the rival stays due. */
function admit(roster: Roster, snake: Contender, player: Point, distance: i32): void {
  for (let tries = 0; tries < PLACES_TRIED; tries++) {
    roster.drawPlace(snake);
    if (roster.hasRoom(RUNWAY) && keepsAway(roster, player, distance)) return roster.admit(snake);
  }
}

function keepsAway(roster: Roster, player: Point, distance: i32): bool {
  const tail = roster.drawnTail;
  const way = roster.drawnWay;
  for (let ahead = 0; ahead < START_LENGTH + RUNWAY; ahead++) {
    const cell = pointAt(xOf(tail) + ahead * stepX(way), yOf(tail) + ahead * stepY(way));
    if (apart(cell, player) <= distance) return false;
  }
  return true;
}
