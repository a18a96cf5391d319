import { Dice } from "../../scripts/players/random.ts";
import { catalog } from "../../web/engine/catalog.ts";

export const MOVES = { up: [0, -1], right: [1, 0], down: [0, 1], left: [-1, 0] };

/** Inputs of any kind that the game takes, with stretches of nothing between them. */
export function randomInputs(mode, seed, count) {
  const dice = new Dice(seed);
  const { inputs } = catalog[mode];
  return Array.from(
    { length: count },
    () => dice.fraction() < 0.7 ? "none" : dice.pick(inputs),
  );
}

/** A simulated player who heads for the nearest thing to eat, and looks one cell ahead. */
export function greedyInput({ body, items, width, height, heading, view }, units = 1) {
  const [headX, headY] = body[0];
  const centre = view && view.length >> 1;
  const goals = items.filter(({ kind }) => kind !== "bomb");
  const costs = Object.entries(MOVES).map(([input, [dx, dy]]) => {
    const [x, y] = [headX + dx * units, headY + dy * units];
    const blocked = x < 0 || y < 0 || x >= width || y >= height ||
      (dx === -MOVES[heading][0] && dy === -MOVES[heading][1]) ||
      body.some((cell) => cell[0] === x && cell[1] === y) ||
      (view && !".*!".includes(view[centre + dy][centre + dx]));
    const distances = goals.map((goal) => Math.abs(goal.x - x) + Math.abs(goal.y - y));
    return { input, cost: blocked ? Infinity : Math.min(1e9, ...distances) };
  });
  return costs.reduce((best, each) => each.cost < best.cost ? each : best).input;
}
