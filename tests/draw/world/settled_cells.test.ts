import { expect, test } from "vitest";
import { Cell } from "../../../core-as/abi/cell.ts";
import { SettledCells } from "../../../web/draw/world/settled_cells.ts";
import { Sight } from "../../../web/draw/world/sight.ts";
import { StrandFinder } from "../../../web/draw/world/strands.ts";
import { openGame } from "../../../web/engine/mod.ts";

const AREAS = {
  "all of it": () => ({ left: -1, top: -1, columns: 66, rows: 66 }),
  "what is near the head": ({ headX, headY }) => ({
    left: headX - 6,
    top: headY - 6,
    columns: 13,
    rows: 13,
  }),
};

test.each(Object.keys(AREAS))(
  "with %s in sight, each body cell either moves or is settled",
  async (name) => {
    const game = await openGame("sandbox", { width: 64, height: 64, foods: 64 }, {
      seed: 1,
      pilot: true,
    });
    const scene = game.sceneOf(0), sight = new Sight(scene), settled = new SettledCells();
    const counts = [];
    for (let turn = 0; turn < 150; turn++) {
      game.autopilot(7);
      sight.read(AREAS[name](scene));
      const head = { x: scene.headX, y: scene.headY, stride: 1 };
      const moving = settled.settle(sight, new StrandFinder().find(sight, [head], scene.step));
      const drawn = moving.flatMap(({ points, cut }) =>
        points.slice(cut === "start" ? 1 : 0, cut === "end" ? -1 : undefined)
      );
      const still = sight.bodies.filter((place) => settled.codes[place] >= Cell.Body);
      const namesOf = (points) => points.map(({ x, y }) => `${x},${y}`).sort();
      const pointsOf = (places) => places.map((place) => sight.pointOf(place));
      expect(namesOf([...drawn, ...pointsOf(still)])).toEqual(namesOf(pointsOf(sight.bodies)));
      expect(moving.filter((strand) => strand.head)).toHaveLength(1);
      counts.push({ length: scene.length, drawn: drawn.length, still: still.length });
    }
    expect(counts[0].still).toBe(0);
    expect(counts.at(-1).length).toBeGreaterThan(100);
    expect(counts.at(-1).drawn).toBeLessThanOrEqual(12);
    game.close();
  },
);
