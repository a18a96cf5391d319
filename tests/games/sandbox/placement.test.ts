import { describe, expect, test } from "vitest";
import { crowd, openStaged } from "../../../scripts/bench/core/sandbox_stage.ts";
import { compileStage } from "../../../scripts/build/stage.ts";
import { BUILD_FLAGS } from "../../../scripts/build/wasm.ts";
import { openGame } from "../../../web/engine/mod.ts";
import { expectUniform, tally } from "../../support/property.ts";

test.each([["scattered", 2], ["swept", 8]])(
  "first foods that are %s fall on every cell but the head's alike",
  async (_way, foods) => {
    const game = await openGame("sandbox", { width: 7, height: 5, foods });
    const layouts = Array.from({ length: 4000 }, (_, seed) => {
      game.restart(seed);
      return game.state().items.map(({ x, y }) => `${x},${y}`);
    });
    expect(layouts.every((layout) => new Set(layout).size === foods)).toBe(true);
    expect(layouts.flat()).not.toContain("3,2");
    expectUniform(tally(layouts.flat()), 34);
  },
);

/** Cells on both sides of each seam of sectors and strips, in the last row and column, and in a clump. */
function awkwardCells(width, height) {
  const along = (side) => [2, 7, 8, 63, 64, 127, 128, side - 2, side - 1].filter((at) => at < side);
  const cells = along(width).flatMap((x) => along(height).map((y) => [x, y]));
  const clump = Array.from({ length: 9 }, (_, index) => [2 + index % 3, 2 + Math.floor(index / 3)]);
  return [...new Map([...cells, ...clump].map((cell) => [String(cell), cell])).values()];
}

describe.each([["vector", "stage"], ["scalar", "stage-scalar"]])("the %s build", (build, name) => {
  test.each([[131, 67], [65, 193], [5, 257], [203, 5]])(
    "uses each free cell of a crowded %i × %i board alike",
    async (width, height) => {
      const staged = await openStaged(await compileStage(name, BUILD_FLAGS[build]), {
        width,
        height,
      });
      const free = awkwardCells(width, height);
      const places = Array.from({ length: 100 * free.length }, crowd(staged, free));
      expect(new Set(places.map(String))).toEqual(new Set(free.map(String)));
      expectUniform(tally(places), free.length);
      staged.game.close();
    },
  );
});
