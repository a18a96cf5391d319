import * as fc from "fast-check";
import { expect, test } from "vitest";
import { Cell } from "../../../core-as/abi/cell.ts";
import { ExpanseFigure } from "../../../core-as/games/expanse/abi.ts";
import { randomInputs } from "../../support/players.ts";
import { anySeed, forAll } from "../../support/property.ts";
import { cellAhead, collision, samePlace, turned } from "../../support/reference.ts";
import { openWorld, pathToBeacon, terrainOf, TERRAINS } from "./worlds.ts";

/** Expanse's rules on plain lists. `next` is the core's beacon and its way, after the step. */
function stepModel(state, world, input, next) {
  state.step++;
  state.heading = turned(state.heading, input);
  const cell = cellAhead(state, false);
  const place = cell && cell[1] * state.width + cell[0];
  const hitsWall = world.cells[place] === Cell.Wall;
  const cause = hitsWall ? "wall" : collision(state.body, cell, world.growth === 0);
  if (cause) return Object.assign(state, { status: "lost", cause });

  const [beacon] = state.items;
  if (beacon) state.stepsLeft--;
  let worth = 0;
  if (world.cells[place] === Cell.Food) {
    world.cells[place] = Cell.Free;
    state.stepsLeft += 8;
    worth = 1;
  } else if (beacon && samePlace(cell, [beacon.x, beacon.y])) {
    state.items = [];
    worth = 10 * ++world.beacons;
  }
  state.score += worth;
  world.growth += worth;
  state.body.unshift(cell);
  if (world.growth > 0) world.growth--;
  else state.body.pop();

  if (state.items.length === 0 && next.beacon) adopt(state, world, next);
  if (state.items.length > 0 && state.stepsLeft === 0) {
    Object.assign(state, { status: "lost", cause: "time" });
  }
}

function adopt(state, world, { beacon, way }) {
  expect(world.cells[beacon.y * state.width + beacon.x]).toBe(Cell.Free);
  expect(state.body).not.toContainEqual([beacon.x, beacon.y]);
  state.items = [beacon];
  state.stepsLeft += Math.floor(way * (115 + (135 >> world.beacons)) / 100);
}

const SQUARE = ["down", "left", "up", "right"];

test("the core agrees with a plain model on every step", async () => {
  const options = fc.record({
    size: fc.integer({ min: 64, max: 140 }),
    terrain: fc.constantFrom(...TERRAINS),
  });
  const seen = { beacons: 0, foods: 0, causes: new Set() };
  await forAll([options, anySeed, fc.nat(6)], async (options, seed, patience) => {
    const { game, scene } = await openWorld(options, seed);
    const world = { cells: terrainOf(scene), growth: 0, beacons: 0 };
    const model = game.state(0);
    const whims = randomInputs("expanse", seed, 1500);
    let path = [];
    while (model.status === "running" && model.step < whims.length) {
      // After some beacons it gives up, and either wanders or goes round in a small square.
      const racing = world.beacons < patience;
      if (racing && path.length === 0) path = pathToBeacon(world.cells, model) ?? [];
      const idle = seed % 2 ? whims[model.step] : SQUARE[(model.step >> 1) % 4];
      const input = path.shift() ?? idle;
      game.step(input);
      const state = game.state(0);
      stepModel(model, world, input, {
        beacon: state.items[0],
        way: scene.figure(ExpanseFigure.WayCells),
      });
      expect(JSON.stringify(state)).toBe(JSON.stringify(model));
    }
    seen.beacons += world.beacons;
    seen.foods += scene.figure(ExpanseFigure.FoodsEaten);
    seen.causes.add(model.cause);
    game.close();
  }, 40);
  expect(seen.beacons).toBeGreaterThan(60);
  expect(seen.foods).toBeGreaterThan(3);
  expect([...seen.causes]).toEqual(expect.arrayContaining(["wall", "self", "time"]));
});
