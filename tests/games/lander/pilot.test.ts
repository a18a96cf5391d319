import { expect, test } from "vitest";
import { seededRandom } from "../../../scripts/players/random.ts";
import { openGame } from "../../../web/engine/mod.ts";

/**
 * The best score of all ways to play on from a state, by the rules in whole parts. Steps and thrusts
 * fix the speed and the fuel, so all the heights reached with each pair are kept, as a number's bits.
 */
function bestScore({ altitude, speed, fuel }) {
  const [startSpeed, startFuel] = [Math.round(20 * speed), Math.round(2 * fuel)];
  const fuelPoints = (thrusts) => Math.max(0, startFuel - 3 * thrusts) >> 1;
  let best = 0;
  let heightsByThrusts = [1n << BigInt(Math.round(110 * altitude))];
  for (let step = 1; heightsByThrusts.some(Boolean); step++) {
    const before = heightsByThrusts;
    heightsByThrusts = [];
    // Even the softest landing adds only 195.
    for (
      let thrusts = 0;
      3 * (thrusts - 1) < startFuel && fuelPoints(thrusts) + 195 > best;
      thrusts++
    ) {
      const heights = (before[thrusts] ?? 0n) | (before[thrusts - 1] ?? 0n);
      const now = startSpeed - 2 * step + 3 * thrusts;
      const lands = now < 0 && now > -40 && BigInt.asUintN(1 - now, heights) !== 0n;
      if (lands) best = Math.max(best, fuelPoints(thrusts) + 5 * (40 + now));
      heightsByThrusts.push(now < 0 ? heights >> BigInt(1 - now) << 1n : heights << BigInt(now));
    }
  }
  return best;
}

test.each([[700, 482], [550, 332], [400, 165]])(
  "with %i fuel it scores %i, and no way of playing scores more",
  async (fuel, score) => {
    const game = await openGame("lander", { fuel }, { pilot: true });
    const best = bestScore(game.state());
    game.autopilot(Infinity);
    expect([game.status, game.score, best]).toEqual(["won", score, score]);
  },
);

test.each([
  ["thrust", 12, "won"],
  ["none", 130, "won"],
  ["none", 137, "won"],
  ["none", 138, "lost"],
])("after %s for %i steps it does the best that is left: %s", async (input, steps, status) => {
  const game = await openGame("lander", {}, { pilot: true });
  game.run(input, steps);
  const best = bestScore(game.state());
  game.autopilot(Infinity);
  expect([game.status, game.score]).toEqual([status, best]);
});

test("taking over anywhere on a wobbly way down, it does the best that is left", async () => {
  const game = await openGame("lander", { fuel: 400 }, { pilot: true });
  const random = seededRandom(1);
  let landings = 0;
  for (let trial = 0; trial < 30; trial++) {
    game.restart();
    game.autopilot(60 + Math.floor(320 * random()));
    for (let step = 0; step < 6; step++) game.step(random() < 0.9 ? "thrust" : "none");
    const best = bestScore(game.state());
    game.autopilot(Infinity);
    expect(game.score).toBe(best);
    landings += Number(best > 0);
  }
  expect(landings).toBeGreaterThan(5);
});
