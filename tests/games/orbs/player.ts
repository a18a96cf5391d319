import { MOVES } from "../../support/players.ts";
import { turned } from "../../support/reference.ts";

/** A simulated player who heads for the egg, and looks one step ahead. */
export function chooseInput({ body, heading, items: [egg] }) {
  const costs = Object.entries(MOVES).filter(([way]) => turned(heading, way) === way)
    .map(([input, [dx, dy]]) => {
      const [x, y] = [body[0][0] + 10 * dx, body[0][1] + 10 * dy];
      const blocked = Math.min(x, y) < 10 || Math.max(x, y) > 490 ||
        body.slice(2, -1).some((each) => Math.hypot(each[0] - x, each[1] - y) < 20);
      return { input, cost: blocked ? Infinity : Math.abs(egg.x - x) + Math.abs(egg.y - y) };
    });
  return costs.reduce((best, each) => each.cost < best.cost ? each : best).input;
}
