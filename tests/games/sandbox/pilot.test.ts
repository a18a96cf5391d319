import { expect, test } from "vitest";
import { openGame } from "../../../web/engine/mod.ts";

const SIDES = [4, 5, 6, 7];

test.each(SIDES.flatMap((width) => SIDES.map((height) => [width, height])))(
  "it fills %i × %i with every number of foods, with and without walls",
  async (width, height) => {
    for (let foods = 1; foods <= width * height >> 2; foods++) {
      for (const walls of [true, false]) {
        const game = await openGame("sandbox", { width, height, foods, walls }, { pilot: true });
        for (let seed = 0; seed < 5; seed++) {
          game.restart(walls ? seed : 100 + seed);
          game.autopilot(10_000);
          expect(game.status, `${foods} foods, seed ${game.seed}`).toBe("won");
        }
        game.close();
      }
    }
  },
);

test.each([
  { width: 4, height: 61, foods: 2 },
  { width: 61, height: 5, foods: 2 },
  // Too large for the lanes, so the tour plays them.
  { width: 258, height: 256, foods: 4096 },
  { width: 256, height: 257, foods: 4096 },
  { width: 257, height: 256, foods: 4096 },
  { width: 257, height: 257, foods: 4096 },
  { width: 257, height: 257, foods: 16_512, walls: false },
  { width: 5, height: 13_109, foods: 4096 },
  { width: 13_109, height: 6, foods: 4096 },
])("it fills %o", async (options) => {
  const game = await openGame("sandbox", options, { seed: 1, pilot: true });
  game.autopilot(5e6);
  expect(game.status).toBe("won");
});

test("on a large board with one food it cuts across the tour", async () => {
  const game = await openGame("sandbox", { width: 300, height: 300 }, { seed: 1, pilot: true });
  game.autopilot(20_000);
  // A fixed tour takes 45,000 steps a food.
  expect(game.score).toBeGreaterThan(20);
});

test("on a large board with many foods it saves a fifth of a fixed tour's steps", async () => {
  const options = { width: 258, height: 256, foods: 4096 };
  const game = await openGame("sandbox", options, { seed: 1, pilot: true });
  // A fixed tour takes about 310,000.
  game.autopilot(245_000);
  expect(game.status).toBe("won");
});

test("it beats the published record of 47,918 steps on 30 × 30 by a sixth", async () => {
  const game = await openGame("sandbox", {}, { seed: 1, pilot: true });
  game.autopilot(40_000);
  expect(game.status).toBe("won");
});

test("it takes over a snake that lies across the edge", async () => {
  const options = { width: 8, height: 8, walls: false };
  const game = await openGame("sandbox", options, { seed: 1, pilot: true });
  while (game.score < 3) game.autopilot();
  const liesAcross = ({ body: [head, neck] }) =>
    Math.hypot(head[0] - neck[0], head[1] - neck[1]) > 1;
  while (game.step() === "running" && !liesAcross(game.state()));
  expect(game.status).toBe("running");
  game.autopilot(10_000);
  expect(game.status).toBe("won");
});
