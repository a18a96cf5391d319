import * as fc from "fast-check";
import { expect, test } from "vitest";
import { EventKind } from "../../../core-as/abi/event.ts";
import { openGame } from "../../../web/engine/mod.ts";
import { forAll } from "../../support/property.ts";
import { openStage } from "../../support/stage.ts";
import { chooseInput } from "./player.ts";

test.each([700, 550, 400])("it starts at rest with a tank of %i", async (fuel) => {
  expect((await openGame("lander", { fuel })).state()).toEqual({
    step: 0,
    status: "running",
    cause: null,
    score: 0,
    intervalMs: 10,
    altitude: 506,
    speed: 0,
    fuel,
  });
});

async function burnAfter(steps) {
  const game = await openGame("lander");
  game.run("none", steps);
  game.run("thrust", Infinity);
  const state = game.state();
  game.close();
  return state;
}

test("with no thrust it crashes on step 236 at −23.6", async () => {
  expect(await burnAfter(Infinity))
    .toMatchObject({ step: 236, cause: "crash", speed: -23.6, altitude: 0, score: 0 });
});

test("a burn after 137 steps lands, and no other unbroken burn does", async () => {
  expect(await burnAfter(137))
    .toMatchObject({ step: 375, status: "won", speed: -1.8, fuel: 343, score: 363 });
  for (let steps = 0; steps < 236; steps++) {
    expect((await burnAfter(steps)).status).toBe(steps === 137 ? "won" : "lost");
  }
});

test("there is no ceiling", async () => {
  const game = await openGame("lander");
  game.run("thrust", 400);
  expect(game.state().altitude).toBeGreaterThan(1000);
});

test("it beeps when the fuel runs out and once a press after that, and the hash does not hear", async () => {
  const { game, scene } = await openStage("lander", { fuel: 400 });
  const silent = await openGame("lander", { fuel: 400 }, { seed: 1 });
  const beepsDuring = (input, steps) => {
    const before = scene.eventCount;
    game.run(input, steps);
    return scene.eventsSince(before).filter(({ kind }) => kind === EventKind.TankEmpty).length;
  };
  const runs = [["thrust", 266], ["thrust", 1], ["thrust", 9], ["none", 2], ["thrust", 9]];
  expect(runs.map((run) => beepsDuring(...run))).toEqual([0, 1, 0, 0, 1]);
  silent.run("thrust", 267);
  silent.run("none", 20);
  expect(game.replay()).toEqual(silent.replay());
});

/** The rules as they are written, in decimals. */
function stepModel(model, input) {
  model.step++;
  model.speed -= 0.1;
  if (input === "thrust" && model.fuel > 0) {
    model.speed += 0.15;
    model.fuel = Math.max(0, model.fuel - 1.5);
  }
  model.speed = Number(model.speed.toFixed(2)) + 0;
  model.altitude += model.speed * 10 / 55;
  if (model.altitude > 1e-6) return;
  model.altitude = 0;
  if (model.speed <= -2) return Object.assign(model, { status: "lost", cause: "crash" });
  model.status = "won";
  model.score = Math.floor(model.fuel) + Math.round(100 * (2 + model.speed));
}

test("the core agrees with a plain model on every step", async () => {
  const rounded = (state) => JSON.stringify({ ...state, altitude: state.altitude.toFixed(5) });
  const runs = fc.array(fc.tuple(fc.constantFrom("none", "thrust"), fc.nat(90)), { maxLength: 8 });
  const ends = new Set();
  await forAll([fc.constantFrom(700, 550, 400), runs], async (fuel, runs) => {
    const game = await openGame("lander", { fuel });
    const model = game.state();
    const opening = runs.flatMap(([input, count]) => Array(count).fill(input));
    while (model.status === "running") {
      const input = opening[model.step] ?? chooseInput(model);
      game.step(input);
      stepModel(model, input);
      expect(rounded(game.state())).toBe(rounded(model));
    }
    ends.add(model.fuel === 0 ? "empty" : model.status);
    game.close();
  }, 40);
  expect(ends).toEqual(new Set(["won", "lost", "empty"]));
});

test.each([[-1.95, "won"], [-2, "lost"]])("a touchdown at %f is %s", async (speed, status) => {
  const game = await openGame("lander");
  const ends = [];
  // An early burn that stops just short of the ground, then a drop, gives each speed near the limit.
  for (let burn = 200; burn < 275; burn++) {
    for (let rest = 1; rest < 16; rest++) {
      game.restart(1);
      for (const run of [["none", 136], ["thrust", burn], ["none", rest], ["thrust", Infinity]]) {
        game.run(...run);
      }
      ends.push(game.state());
    }
  }
  const statuses = ends.filter((end) => end.speed === speed).map((end) => end.status);
  expect(new Set(statuses)).toEqual(new Set([status]));
});
