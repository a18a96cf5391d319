import { MOVES } from "../../support/players.ts";

export const MORE_OPTIONS = [
  { twists: "wrap,bricks,portals,wings", foods: 3 },
  { twists: "flip,poison,locks,moult" },
  { twists: "bricks,portals,holes,mirror", size: "large" },
  { twists: "locks,crates,calm", size: "small", foods: 5 },
];

/** A simulated player who heads for the nearest thing worth taking, and looks one cell ahead. */
export function chooseInput({ view, items, body: [[headX, headY]] }) {
  const centre = view.length >> 1;
  const goals = items.filter(({ kind }) => ["food", "key", "exit", "crate"].includes(kind));
  const cost = ([dx, dy]) =>
    "#O!L=ABC".includes(view[centre + dy][centre + dx]) ? Infinity : Math.min(
      1e9,
      ...goals.map(({ x, y }) => Math.abs(x - headX - dx) + Math.abs(y - headY - dy)),
    );
  return Object.keys(MOVES).reduce((best, way) =>
    cost(MOVES[way]) < cost(MOVES[best]) ? way : best
  );
}
