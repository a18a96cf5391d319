// A simulated player who sees only the bot state's `view`.

import { MOVES } from "../../support/players.ts";

const ROOM_WANTED = 40;

const isOpen = (symbol) => symbol === "." || symbol === "*";

/** Spreads out from a cell: how much room it finds, and how far the nearest food is. */
function explore(view, start) {
  const seen = new Set([start[1] * view.length + start[0]]);
  const queue = [[...start, 0]];
  let food = Infinity;
  for (const [x, y, distance] of queue) {
    if (view[y][x] === "*") food = Math.min(food, distance);
    if (queue.length >= ROOM_WANTED && food < Infinity) break;
    for (const [dx, dy] of Object.values(MOVES)) {
      const key = (y + dy) * view.length + x + dx;
      if (!isOpen(view[y + dy]?.[x + dx]) || seen.has(key)) continue;
      seen.add(key);
      queue.push([x + dx, y + dy, distance + 1]);
    }
  }
  return { room: Math.min(queue.length, ROOM_WANTED), food: Math.min(food, 99) };
}

/** How much a cell is threatened by the rivals' heads within two moves of it. */
function danger(view, [x, y]) {
  let sum = 0;
  for (let dy = -2; dy <= 2; dy++) {
    for (let dx = Math.abs(dy) - 2; dx <= 2 - Math.abs(dy); dx++) {
      if (view[y + dy][x + dx] === "X") sum += 3 - Math.abs(dx) - Math.abs(dy);
    }
  }
  return sum;
}

/** Goes for the nearest food, keeps clear of heads and dead ends, and boosts now and then. */
export function chooseInput({ view, step }) {
  const centre = view.length >> 1;
  const options = Object.entries(MOVES).flatMap(([input, [dx, dy]]) => {
    const cell = [centre + dx, centre + dy];
    if (!isOpen(view[cell[1]][cell[0]])) return [];
    const { room, food } = explore(view, cell);
    const clear = [2, 3, 4].every((ahead) =>
      view[centre + ahead * dy][centre + ahead * dx] === "."
    );
    const boosts = clear && step % 16 === 0;
    return {
      input: boosts ? `${input}+boost` : input,
      cost: food - 20 * room + 100 * danger(view, cell),
    };
  });
  return options.sort((a, b) => a.cost - b.cost)[0]?.input ?? "none";
}
