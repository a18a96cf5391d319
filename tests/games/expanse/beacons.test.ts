import { describe, expect, test } from "vitest";
import { ExpanseFigure } from "../../../core-as/games/expanse/abi.ts";
import { openWorld, pathToBeacon, shortestPath, terrainOf, TERRAINS } from "./worlds.ts";

/** Drives from beacon to beacon with the whole map in hand, and measures each leg as it begins. */
function drive({ game, scene }, beacons) {
  const terrain = terrainOf(scene);
  const legs = [];
  for (let stepsLeft = 0; legs.length < beacons;) {
    const state = game.state(0);
    const [[x, y], [beacon]] = [state.body[0], state.items];
    if (!beacon) break;
    legs.push({
      number: legs.length + 1,
      distance: Math.abs(beacon.x - x) + Math.abs(beacon.y - y),
      shortest: shortestPath(terrain, [x, y], [beacon.x, beacon.y])?.length ?? Infinity,
      way: scene.figure(ExpanseFigure.WayCells),
      added: state.stepsLeft - stepsLeft,
    });
    const path = pathToBeacon(terrain, state);
    if (!path) break;
    for (const input of path.slice(0, -1)) game.step(input);
    stepsLeft = game.state(0).stepsLeft - 1;
    expect(game.step(path.at(-1))).toBe("running");
  }
  return legs;
}

describe.each(TERRAINS)("%s", (terrain) => {
  test.each([
    { size: 64, seeds: 60, beacons: 6 },
    { size: 101, seeds: 25, beacons: 8 },
    { size: 256, seeds: 15, beacons: 8 },
    { size: 640, seeds: 2, beacons: 16 },
  ])("every beacon can be reached in the time that it adds, at size $size", async (plan) => {
    const { size, seeds, beacons } = plan;
    const world = await openWorld({ size, terrain }, 0);
    const legs = Array.from({ length: seeds }, (_, seed) => {
      world.game.restart(seed);
      return drive(world, beacons);
    }).flat();
    world.game.close();

    expect(legs.length).toBeGreaterThan(0.6 * seeds * beacons);
    expect(legs.filter(({ shortest, way, added }) => way < shortest || added < 1.1 * way))
      .toEqual([]);
    const total = (field) => legs.reduce((sum, leg) => sum + leg[field], 0);
    expect(total("way") / total("shortest")).toBeLessThan(1.35);
  });

  test("each beacon is 16 cells further than the last, with a smaller margin", async () => {
    const world = await openWorld({ size: 640, terrain }, 7);
    const legs = drive(world, 9);
    world.game.close();
    expect(legs.map(({ distance }) => distance)).toEqual([48, 64, 80, 96, 112, 128, 144, 160, 176]);
    const margins = [250, 182, 148, 131, 123, 119, 117, 116, 115];
    expect(legs.map(({ added }) => added))
      .toEqual(legs.map(({ way }, index) => Math.floor(way * margins[index] / 100)));
  });
});

test("a beacon reached on the very last step counts", async () => {
  const { game, scene } = await openWorld({ size: 64, terrain: "open" }, 0);
  const terrain = terrainOf(scene);
  let path;
  // Goes round in a square until no step is to spare.
  while ((path = pathToBeacon(terrain, game.state(0))).length < game.state(0).stepsLeft) {
    expect(game.step(["down", "left", "up", "right"][(game.steps >> 1) % 4])).toBe("running");
  }
  for (const input of path.slice(0, -1)) game.step(input);
  expect(game.state(0).stepsLeft).toBe(1);
  expect(game.step(path.at(-1))).toBe("running");
  expect(scene.figure(ExpanseFigure.BeaconsReached)).toBe(1);
  game.close();
});
