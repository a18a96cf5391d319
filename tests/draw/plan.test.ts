import { expect, onTestFinished, test } from "vitest";
import { Input } from "../../core-as/abi/input.ts";
import { LanderSlot, Parts } from "../../core-as/abi/lander.ts";
import { Slot } from "../../core-as/abi/slot.ts";
import { plannedBurns } from "../../web/draw/plan/burns.ts";
import { plannedLine } from "../../web/draw/plan/path.ts";
import { Core } from "../../web/engine/core.ts";
import { Game } from "../../web/engine/game.ts";
import { checkSetup } from "../../web/engine/mod.ts";
import { loadModule } from "../../web/engine/module.ts";

async function open(mode, options) {
  const core = await Core.open(await loadModule(undefined, "pilot"), checkSetup(mode, options));
  onTestFinished(() => core.close());
  const game = new Game(core);
  game.restart(1);
  return { core, game };
}

test("the planned line is unbroken where the board wraps", async () => {
  const { core, game } = await open("sandbox", { width: 8, height: 8, walls: false });
  game.run("right", 7 - core.slot(Slot.HeadX));
  const y = core.slot(Slot.HeadY);
  const plan = () => (core.inputs.set([Input.Right, Input.Right, Input.Up]), 3);
  const crossing = Object.create(core, {
    wasm: { value: { plan } },
    slot: { value: (slot) => core.slot(slot) },
  });
  expect(plannedLine(crossing)).toEqual([[7, y], [8, y], [9, y], [9, y - 1]]);
});

test("a plan across a million cells is cut short", async () => {
  const { core } = await open("sandbox", { width: 1024, height: 1024 });
  expect(plannedLine(core)).toHaveLength(201);
});

test.each([700, 400])("with %i fuel, the burns drawn are those then flown", async (fuel) => {
  const { core, game } = await open("lander", { fuel });
  game.run("thrust", 5);
  const burns = plannedBurns(game, core, (await open("lander", { fuel })).core);
  const height = () => Math.max(0, core.own(LanderSlot.Height) / Parts.Height);
  const tops = [];
  for (let firing = 0; game.status === "running";) {
    const [before, fired] = [height(), firing];
    game.autopilot();
    firing = core.own(LanderSlot.Firing);
    if (firing && !fired) tops.push(before);
  }
  expect(game.status).toBe("won");
  expect(burns.map(({ top }) => top)).toEqual(tops);
  expect(burns.at(-1).bottom).toBeLessThan(5);
});
