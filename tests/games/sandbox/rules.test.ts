import { expect, test, vi } from "vitest";
import { Core } from "../../../web/engine/binding/core.ts";
import { openGame } from "../../../web/engine/mod.ts";
import { scenesOf } from "../../support/picture.ts";
import { openStage } from "../../support/stage.ts";

const picture = scenesOf("sandbox");

picture("a food scores 1 and grows it by 1", {
  before: ["1 0 f ."],
  input: ["none", "none"],
  after: [". 2 1 0"],
  score: 1,
});
picture("without walls it comes in at the other side", {
  options: { width: 4, height: 4, walls: false },
  before: ["f . 1 0"],
  after: ["0 . 2 1"],
  score: 1,
});

test("the head starts alone in the middle, rounded down, heading right", async () => {
  const plain = (await openGame("sandbox")).state();
  expect(plain).toMatchObject({ width: 30, height: 30, intervalMs: 100, body: [[15, 15]] });
  expect(plain.items).toHaveLength(1);
  const odd = (await openGame("sandbox", { width: 7, height: 5, ms: 1 })).state();
  expect(odd).toMatchObject({ intervalMs: 1, body: [[3, 2]], heading: "right", score: 0 });
});

test.each([[4, 4, 1], [4, 4, 4], [9, 7, 15], [70, 5, 87]])(
  "filling %i × %i with %i foods wins, and no food is ever under the snake",
  async (width, height, foods) => {
    const game = await openGame("sandbox", { width, height, foods, walls: false }, { seed: 1 });
    const route = tour(width, height);
    for (let state = game.state(); state.status === "running"; state = game.state()) {
      const taken = new Set(state.body.map(String));
      expect(state.items.filter(({ x, y }) => taken.has(`${x},${y}`))).toEqual([]);
      expect(state.items.length).toBe(Math.min(foods, width * height - taken.size));
      game.step(route(...state.body[0]));
    }
    expect(game.state()).toMatchObject({ status: "won", score: width * height - 1, items: [] });
  },
);

/** The way on from each cell of a loop through a whole board that wraps. */
function tour(width, height) {
  return (x, y) => {
    if (x === 0) return y === 0 ? "right" : "up";
    if (y % 2 === 1) return x > 1 || y === height - 1 ? "left" : "down";
    return x < width - 1 || y === height - 1 ? "right" : "down";
  };
}

test.each([
  [{ width: 16_385 }, "width is 16385; it must be 4 to 16384"],
  [{ height: 3 }, "height is 3; it must be 4 to 16384"],
  [{ width: 2 ** 32 + 30 }, "it must be 4 to 16384"],
  [{ width: 9, height: 7, foods: 16 }, "foods is 16; it must be 1 to 15"],
  [{ width: 16_384, height: 16_384, foods: 2 ** 26 + 1 }, "it must be 1 to 67108864"],
  [{ foods: 0 }, "foods is 0"],
  [{ ms: 0 }, "ms is 0; it must be 1 to 1000"],
  [{ ms: 1001 }, "ms is 1001"],
])("%j is refused before a core is opened", async (options, message) => {
  using opening = vi.spyOn(Core, "open");
  await expect(openGame("sandbox", options)).rejects.toThrow(message);
  expect(opening).not.toHaveBeenCalled();
  await openGame("sandbox");
  expect(opening).toHaveBeenCalledOnce();
});

test("the largest board opens in 1.25 bytes a cell, and can be crossed", async () => {
  const { game, scene } = await openStage("sandbox", { width: 16_384, height: 16_384 });
  expect(scene.wasm.memory.buffer.byteLength).toBeLessThan(1.25 * 16_384 ** 2);
  expect(game.run("none", Infinity)).toBe(8192);
  expect(game.state()).toMatchObject({ cause: "wall", body: [[16_383, 8192]] });
  expect(game.state().items).toHaveLength(1);
});

test.each([20_000, 60_000])("%i foods are laid in slices that report progress", async (foods) => {
  const { game, scene } = await openStage("sandbox", { width: 601, height: 599, foods });
  const whole = game.hash;
  scene.wasm.restart(1);
  const reports = [scene.wasm.build()];
  while (reports.at(-1) < 1000) reports.push(scene.wasm.build());
  expect(reports.length).toBeGreaterThan(3);
  expect(reports).toEqual(reports.toSorted((a, b) => a - b));
  scene.wasm.build();
  expect(game.hash).toBe(whole);
});
