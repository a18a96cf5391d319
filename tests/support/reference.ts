// What the plain reference models share. A model never draws random numbers: it takes each new
// item from the core, after checking that the rules allow it there.

import { MOVES } from "./players.ts";

export const samePlace = ([x, y], [otherX, otherY]) => x === otherX && y === otherY;

export function turned(heading, input) {
  const isUpright = (direction) => direction === "up" || direction === "down";
  const halves = input.split("-").filter((half) => half in MOVES);
  return halves.find((half) => isUpright(half) !== isUpright(heading)) ?? heading;
}

/** The cell ahead of the head, or null past an edge that does not wrap. */
export function cellAhead({ body, heading, width, height }, wraps, units = 1) {
  const x = body[0][0] + MOVES[heading][0] * units;
  const y = body[0][1] + MOVES[heading][1] * units;
  if (wraps) return [(x + width) % width, (y + height) % height];
  return x < 0 || y < 0 || x >= width || y >= height ? null : [x, y];
}

/** Why entering `cell` loses, if it does. A tail that is about to move is safe. */
export function collision(body, cell, tailMoves = true) {
  if (!cell) return "wall";
  return (tailMoves ? body.slice(0, -1) : body).some((each) => samePlace(each, cell))
    ? "self"
    : null;
}
