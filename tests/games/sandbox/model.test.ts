import * as fc from "fast-check";
import { expect, test } from "vitest";
import { Cell } from "../../../core-as/abi/cell.ts";
import { loadModule } from "../../../web/engine/binding/module.ts";
import { openGame } from "../../../web/engine/mod.ts";
import { greedyInput, randomInputs } from "../../support/players.ts";
import { anySeed, forAll } from "../../support/property.ts";
import { cellAhead, collision, samePlace, turned } from "../../support/reference.ts";
import { startOn } from "../../support/stage.ts";

/** Boards with sides up to `longest`, from nearly empty to a quarter full. */
function anyOptions(longest) {
  const side = fc.integer({ min: 4, max: longest });
  return fc.tuple(side, side, fc.constantFrom(4, 10, 40, 3000), fc.boolean()).map((
    [width, height, cellsPerFood, walls],
  ) => ({ width, height, walls, foods: Math.floor(width * height / cellsPerFood) || 1 }));
}

/** Places in order of the moves to them, then row, then column. */
function nearestFirst(places, { body: [[headX, headY]], width, height }, walls) {
  const gap = (a, b, side) => Math.min(Math.abs(a - b), walls ? side : side - Math.abs(a - b));
  const moves = ({ x, y }) => gap(x, headX, width) + gap(y, headY, height);
  return places.toSorted((a, b) => moves(a) - moves(b) || a.y - b.y || a.x - b.x);
}

/** Sandbox's rules on plain lists. `placed` is the core's items after the step. */
function stepModel(model, input, { walls, foods }, placed) {
  const heading = turned(model.heading, input);
  const next = { ...model, heading, step: model.step + 1 };
  const cell = cellAhead(next, !walls);
  const cause = collision(model.body, cell);
  if (cause) return { ...next, status: "lost", cause };

  const items = model.items.filter(({ x, y }) => !samePlace([x, y], cell));
  const meals = model.items.length - items.length;
  const body = [cell, ...model.body].slice(0, model.body.length + meals);
  const taken = new Set([...body, ...items.map(({ x, y }) => [x, y])].map(String));
  const cells = model.width * model.height;
  if (items.length < foods && taken.size < cells) {
    items.push(placed.find(({ x, y }) => !taken.has(`${x},${y}`)));
  }
  Object.assign(next, { body, score: model.score + meals });
  if (body.length === cells) next.status = "won";
  return { ...next, items: nearestFirst(items, next, walls) };
}

test("the core agrees with a plain model on every step", async () => {
  let meals = 0;
  await forAll([anyOptions(14), anySeed], async (options, seed) => {
    const game = await openGame("sandbox", options, { seed });
    let model = game.state();
    expect(model.items).toHaveLength(options.foods);
    for (const whim of randomInputs("sandbox", seed, 300)) {
      const input = model.step % 15 === 7 ? whim : greedyInput(model);
      game.step(input);
      model = stepModel(model, input, options, game.state().items);
      expect(JSON.stringify(game.state())).toBe(JSON.stringify(model));
      if (model.status !== "running") break;
    }
    meals += model.score;
    game.close();
  });
  expect(meals).toBeGreaterThan(500);
});

test.each(["vector", "scalar"])("the %s build lists the nearest foods of a scan", async (build) => {
  let cutShort = 0;
  await forAll([anyOptions(330), anySeed], async (options, seed) => {
    const { game, scene } = await startOn(await loadModule(build), "sandbox", options, seed);
    // Anywhere up to an edge, where the nearest foods may lie across it.
    game.run("none", Math.min(seed % options.width, (options.width - 1) >> 1));
    game.run("up", Math.min(seed % options.height, options.height >> 1));

    const board = scene.board;
    const scanned = [];
    for (let y = 0; y < board.height; y++) {
      for (let x = 0; x < board.width; x++) {
        if (board.at(x, y) === Cell.Food) scanned.push({ x, y });
      }
    }
    expect(scanned).toHaveLength(options.foods);
    const expected = nearestFirst(scanned, game.state(), options.walls);
    const text = (places) => places.map(({ x, y }) => `${x},${y}`).join(" ");
    expect(text(game.state().items)).toBe(text(expected.slice(0, 1024)));
    for (const limit of [0, 1, 7]) {
      expect(text(scene.items(limit))).toBe(text(expected.slice(0, limit)));
    }
    if (options.foods > 1024) cutShort++;
    game.close();
  }, 60);
  expect(cutShort).toBeGreaterThan(5);
});
