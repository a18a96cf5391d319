// What holds for the pilot of every game.

import { describe, expect, test } from "vitest";
import { Slot } from "../../core-as/abi/slot.ts";
import { Core } from "../../web/engine/core.ts";
import { Game } from "../../web/engine/game.ts";
import { checkSetup, MODES, openGame, verifyReplay } from "../../web/engine/mod.ts";
import { loadModule } from "../../web/engine/module.ts";
import { plannedCells, plannedInputs } from "../../web/engine/plan.ts";

const STEPS = 200;

async function openWithCore(mode, options = {}) {
  const core = await Core.open(await loadModule(undefined, "pilot"), checkSetup(mode, options));
  const game = new Game(core);
  game.restart(1);
  return { core, game };
}

describe.each(MODES)("%s", (mode) => {
  test("its replay names the pilot and is true on the plain core, with steps by hand in it", async () => {
    const game = await openGame(mode, {}, { seed: 1, pilot: true });
    game.run("none", 3);
    expect(game.autopilot(20)).toBe(20);
    game.step("none");
    game.autopilot(STEPS);
    const replay = game.replay({ player: "person" });
    expect(replay.player).toBe("pilot");
    expect((await verifyReplay(replay)).hash).toBe(game.hash);
  });

  test("the build, the size of calls, asking for plans and earlier games change nothing", async () => {
    const plain = await openGame(mode, {}, { seed: 1, pilot: true, build: "scalar" });
    plain.autopilot(STEPS);

    const { core, game } = await openWithCore(mode);
    const memory = core.wasm.memory.buffer;
    game.restart(2);
    game.autopilot(STEPS);
    game.restart(1);
    for (let step = 0; step < STEPS; step++) {
      const { hash } = game;
      expect(plannedInputs(core, 5).length).toBeOneOf([1, 2, 3, 4, 5]);
      core.wasm.run(0);
      expect(game.hash).toBe(hash);
      game.autopilot();
    }
    expect(game.replay()).toEqual(plain.replay());
    expect(core.wasm.memory.buffer).toBe(memory);
  });
});

test.each([
  ["classic", {}],
  ["orbs", {}],
  ["turbo", {}],
  ["expanse", {}],
  ["sandbox", { width: 300, height: 300 }],
])("in %s %o the head goes where the plan says", async (mode, options) => {
  const { core, game } = await openWithCore(mode, options);
  let longest = 0;
  for (let step = 0; step < STEPS; step++) {
    const cells = plannedCells(core);
    longest = Math.max(longest, cells.length);
    game.autopilot();
    expect([core.slot(Slot.HeadX), core.slot(Slot.HeadY)]).toEqual(cells[0]);
  }
  expect(longest).toBeGreaterThan(10);
});

test("in Expanse it plans as far as the minimap shows, and no further", async () => {
  const { core, game } = await openWithCore("expanse", { size: 4096 });
  let furthest = 0;
  for (; game.status === "running" && game.steps < 4000; game.autopilot(10)) {
    const [headX, headY] = [core.slot(Slot.HeadX), core.slot(Slot.HeadY)];
    for (const [x, y] of plannedCells(core)) {
      furthest = Math.max(furthest, Math.abs(x - headX), Math.abs(y - headY));
    }
  }
  expect(furthest).toBeGreaterThan(120);
  expect(furthest).toBeLessThanOrEqual(256 / 2);
});

test("in Arena it boosts, and the plan still starts beside the head", async () => {
  const { core, game } = await openWithCore("arena", { size: 128, rivals: 15 });
  const fromHead = ([x, y]) =>
    Math.abs(x - core.slot(Slot.HeadX)) + Math.abs(y - core.slot(Slot.HeadY));
  const paces = new Set();
  while (game.status === "running" && game.steps < 1000) {
    const head = [core.slot(Slot.HeadX), core.slot(Slot.HeadY)];
    expect(fromHead(plannedCells(core)[0])).toBe(1);
    game.autopilot();
    paces.add(fromHead(head));
  }
  expect(paces).toEqual(new Set([1, 2]));
});

test("Lander's plan is the whole descent, and a finished game has none", async () => {
  const { core, game } = await openWithCore("lander");
  expect(plannedInputs(core).length).toBe(game.autopilot(Infinity));
  expect(plannedInputs(core).length).toBe(0);
});

test("a game is the pilot's from its first piloted step until it restarts", async () => {
  const game = await openGame("classic", { walls: true }, { seed: 1, pilot: true });
  game.autopilot(0);
  expect(game.piloted).toBe(false);
  game.autopilot();
  expect(game.piloted).toBe(true);
  game.restart(1);
  game.step("down");
  expect(game.autopilot()).toBe(0);
  expect(game.replay({ player: "person" }).player).toBe("person");
});

test("wrong calls are refused", async () => {
  const plain = await openGame("rush");
  expect(() => plain.autopilot()).toThrow("rush: no pilot; open with { pilot: true }");
  await expect(openGame("rush", {}, { pilot: "yes" })).rejects.toThrow('pilot is "yes"');
  const game = await openGame("rush", {}, { pilot: true });
  expect(() => game.autopilot(-1)).toThrow("count is -1");
});
