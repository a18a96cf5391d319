import { expect, test } from "vitest";
import { wrapped } from "../../../web/draw/geometry.ts";
import { TWISTS } from "../../../web/engine/binding/tiles/symbols.ts";
import { openGame } from "../../../web/engine/mod.ts";
import { plannedLine } from "../../../web/features/watch/planned_path.ts";

const SEEDS = [1, 2, 3];
const STEPS = 800;

/** For the mean of the games on the small board, and under what the pilot usually gets in that many steps. */
const LEAST_SCORES = {
  wrap: 70,
  bricks: 35,
  portals: 35,
  flip: 40,
  wings: 50,
  poison: 45,
  locks: 35,
  crates: 22,
  holes: 55,
  moult: 40,
  mirror: 30,
  dark: 55,
  calm: 55,
  "locks,crates,dark": 10,
  "portals,flip,wings,poison": 35,
  "bricks,moult,mirror": 20,
};

const open = (twists, size = "small") =>
  openGame("remix", { twists, size }, { seed: 1, pilot: true });

test.each([...new Set([...TWISTS, ...Object.keys(LEAST_SCORES)])])(
  "it plays %s well",
  async (twists) => {
    const game = await open(twists);
    let total = 0;
    for (const seed of SEEDS) {
      game.restart(seed);
      game.autopilot(STEPS);
      total += game.score;
    }
    game.close();
    expect(total / SEEDS.length).toBeGreaterThanOrEqual(LEAST_SCORES[twists]);
  },
);

test.each(["wrap", "portals", "flip", "wings,poison", "portals,flip,poison,mirror"])(
  "with %s the plan's line goes where the head does",
  async (twists) => {
    const game = await open(twists, "medium");
    const scene = game.sceneOf(0);
    const { width, height } = scene.board;
    for (let meal = 0; meal < 12; meal++) {
      const line = plannedLine(scene).map(([x, y]) => `${wrapped(x, width)},${wrapped(y, height)}`);
      let place = 0;
      for (let steps = scene.plannedInputs().length; steps > 0; steps--) {
        game.autopilot();
        const found = line.indexOf(`${scene.headX},${scene.headY}`, place);
        // A jump passes over the cell of the meal.
        expect(found - place).toBeOneOf([1, 2]);
        place = found;
      }
      expect(place).toBe(line.length - 1);
    }
    expect(game.score).toBeGreaterThan(8);
  },
);

test("while poisoned it presses the other way, and goes on eating", async () => {
  const game = await open("poison");
  const poison = game.state().items.find(({ kind }) => kind === "poison");
  const [x, y] = game.state().body[0];
  game.run(poison.y < y ? "up" : "down", Math.abs(poison.y - y));
  game.run(poison.x < x ? "left" : "right", Math.abs(poison.x - x));
  const { score } = game;
  expect(game.state().dizzySteps).toBeGreaterThan(0);
  game.autopilot(game.state().dizzySteps);
  expect(game.status).toBe("running");
  expect(game.score).toBeGreaterThan(score);
});

test("its plan is the same whatever chance has in store", async () => {
  const game = await open("bricks,portals,poison,locks", "medium");
  game.autopilot(100);
  const snapshot = game.save();
  const plans = [1, 2, 3].map((seed) => {
    game.restore(snapshot, { seed });
    return [...game.sceneOf(0).plannedInputs()];
  });
  expect(plans).toEqual([plans[0], plans[0], plans[0]]);
});
