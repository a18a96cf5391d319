import { expect, onTestFinished, test } from "vitest";
import { Input } from "../../core-as/abi/input.ts";
import { LanderFigure, Parts } from "../../core-as/games/lander/abi.ts";
import { openGame } from "../../web/engine/mod.ts";
import { plannedLine } from "../../web/features/watch/planned_path.ts";
import { plannedBurns } from "../../web/games/lander/planned_burns.ts";

async function open(mode, options) {
  const game = await openGame(mode, options, { seed: 1, pilot: true });
  onTestFinished(() => game.close());
  return { scene: game.sceneOf(0), game };
}

test("the planned line is unbroken where the board wraps", async () => {
  const { scene, game } = await open("sandbox", { width: 8, height: 8, walls: false });
  game.run("right", 7 - scene.headX);
  const y = scene.headY;
  scene.plannedInputs = () => [Input.Right, Input.Right, Input.Up];
  expect(plannedLine(scene)).toEqual([[7, y], [8, y], [9, y], [9, y - 1]]);
});

test("a plan across a million cells is cut short", async () => {
  const { scene } = await open("sandbox", { width: 1024, height: 1024 });
  expect(plannedLine(scene)).toHaveLength(201);
});

test.each([700, 400])("with %i fuel, the burns drawn are those then flown", async (fuel) => {
  const { scene, game } = await open("lander", { fuel });
  game.run("thrust", 5);
  const burns = plannedBurns(game, (await open("lander", { fuel })).game);
  const height = () => Math.max(0, scene.figure(LanderFigure.Height) / Parts.Height);
  const tops = [];
  for (let firing = 0; game.status === "running";) {
    const [before, fired] = [height(), firing];
    game.autopilot();
    firing = scene.figure(LanderFigure.Firing);
    if (firing && !fired) tops.push(before);
  }
  expect(game.status).toBe("won");
  expect(burns.map(({ top }) => top)).toEqual(tops);
  expect(burns.at(-1).bottom).toBeLessThan(5);
});
