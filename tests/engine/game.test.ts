import { expect, test, vi } from "vitest";
import { openGame } from "../../web/engine/mod.ts";

const open = () => openGame("classic", {}, { seed: 1 });

test.each(["thrust", "up+boost", "UP", "", 1])(
  "the input %j is refused, and costs no step",
  async (input) => {
    const game = await open();
    expect(() => game.step(input)).toThrow("it must be up, down, left, right");
    expect(game.steps).toBe(0);
  },
);

test("a bad seed leaves the game as it was", async () => {
  const game = await open();
  game.step("up");
  const replay = game.replay();
  expect(() => game.restart(1.5)).toThrow("seed is 1.5");
  expect(game.replay()).toEqual(replay);
});

test("a replay holds effective inputs: the turns that were made", async () => {
  const game = await open();
  for (const input of ["left", "right", "up-right", "down", "none", "down-left"]) game.step(input);
  expect(game.replay().inputs).toBe("2.U2.L");
});

test("run stops at the end, and says how far it came", async () => {
  const game = await openGame("classic", { walls: true }, { seed: 1 });
  expect(game.run("none", Infinity)).toBe(12);
  expect(() => game.run("none", -1)).toThrow("count is -1");
});

test("it answers where a press would head the snake, without moving it", async () => {
  const game = await open();
  expect(["up", "right", "down-left"].map((input) => game.headingAfter(input))).toEqual([
    "up",
    "left",
    "down",
  ]);
  expect(game.headingAfter("right", "up")).toBe("right");
  expect(game.steps).toBe(0);
});

test("the state is a copy", async () => {
  const game = await open();
  game.state().body.length = 0;
  expect(game.state().body).toHaveLength(9);
});

test("two open games do not share memory", async () => {
  const [first, second] = [await open(), await open()];
  first.step("up");
  expect(second.steps).toBe(0);
});

test("a closed game refuses use, and its instance serves the next", async () => {
  const game = await open();
  game.close();
  game.close();
  expect(() => game.step()).toThrow("the game is closed");

  const instantiate = vi.spyOn(WebAssembly, "instantiate");
  for (let round = 0; round < 200; round++) (await open()).close();
  expect(instantiate).not.toHaveBeenCalled();
});
