// What holds for the pilot of every game.

import { describe, expect, test } from "vitest";
import { wrapped } from "../../web/draw/geometry.ts";
import { loadModule } from "../../web/engine/binding/module.ts";
import { MODES, openGame, verifyReplay } from "../../web/engine/mod.ts";
import { plannedLine } from "../../web/features/watch/planned_path.ts";
import { startOn } from "../support/stage.ts";

const STEPS = 200;

async function openWithScene(mode, options) {
  return startOn(await loadModule(undefined, "pilot"), mode, options);
}

/** The cells that the head is to enter, in order. */
function plannedCells(scene) {
  const { width, height } = scene.board;
  return plannedLine(scene, Infinity).slice(1).map((
    [x, y],
  ) => [wrapped(x, width), wrapped(y, height)]);
}

describe.each(MODES)("%s", (mode) => {
  test("its replay names the pilot and is true on the plain scene, with steps by hand in it", async () => {
    const game = await openGame(mode, {}, { seed: 1, pilot: true });
    game.run("none", 3);
    expect(game.autopilot(20)).toBe(20);
    game.step("none");
    game.autopilot(STEPS);
    const replay = game.replay({ player: "person" });
    expect(replay.player).toBe("pilot");
    expect((await verifyReplay(replay)).hash).toBe(game.hash);
  });

  test("the build, the size of calls, pondering, asking for plans and earlier games change nothing", async () => {
    const plain = await openGame(mode, {}, { seed: 1, pilot: true, build: "scalar" });
    plain.autopilot(STEPS);

    const { scene, game } = await openWithScene(mode);
    const memory = scene.wasm.memory.buffer;
    game.restart(2);
    game.autopilot(STEPS);
    game.restart(1);
    for (let step = 0; step < STEPS && game.status === "running"; step++) {
      const { hash } = game;
      scene.ponder();
      expect(scene.plannedInputs(5).length).toBeOneOf([1, 2, 3, 4, 5]);
      scene.wasm.run(0);
      expect(game.hash).toBe(hash);
      game.autopilot();
    }
    expect(game.replay()).toEqual(plain.replay());
    expect(scene.wasm.memory.buffer).toBe(memory);
  });
});

test.each([
  ["classic", {}],
  ["orbs", {}],
  ["turbo", {}],
  ["expanse", {}],
  ["sandbox", { width: 300, height: 300 }],
])("in %s %o the head goes where the plan says", async (mode, options) => {
  const { scene, game } = await openWithScene(mode, options);
  let longest = 0;
  for (let step = 0; step < STEPS; step++) {
    const cells = plannedCells(scene);
    longest = Math.max(longest, cells.length);
    game.autopilot();
    expect([scene.headX, scene.headY]).toEqual(cells[0]);
  }
  expect(longest).toBeGreaterThan(10);
});

test("in Expanse it plans as far as the minimap shows, and no further", async () => {
  const { scene, game } = await openWithScene("expanse", { size: 4096 });
  let furthest = 0;
  for (; game.status === "running" && game.steps < 4000; game.autopilot(10)) {
    const [headX, headY] = [scene.headX, scene.headY];
    for (const [x, y] of plannedCells(scene)) {
      furthest = Math.max(furthest, Math.abs(x - headX), Math.abs(y - headY));
    }
  }
  expect(furthest).toBeGreaterThan(120);
  expect(furthest).toBeLessThanOrEqual(256 / 2);
});

test("in Arena it boosts, and the plan still starts beside the head", async () => {
  const { scene, game } = await openWithScene("arena", { size: 128, rivals: 15 });
  const fromHead = ([x, y]) => Math.abs(x - scene.headX) + Math.abs(y - scene.headY);
  const paces = new Set();
  while (game.status === "running" && game.steps < 1000) {
    const head = [scene.headX, scene.headY];
    expect(fromHead(plannedCells(scene)[0])).toBe(1);
    game.autopilot();
    paces.add(fromHead(head));
  }
  expect(paces).toEqual(new Set([1, 2]));
});

test("Lander's plan is the whole descent, and a finished game has none", async () => {
  const { scene, game } = await openWithScene("lander");
  expect(scene.plannedInputs().length).toBe(game.autopilot(Infinity));
  expect(scene.plannedInputs().length).toBe(0);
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
