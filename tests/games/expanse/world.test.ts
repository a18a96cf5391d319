import { createHash } from "node:crypto";
import { describe, expect, test } from "vitest";
import { Cell } from "../../../core-as/abi/cell.ts";
import { ExpanseProbe, Region } from "../../../core-as/games/expanse/abi.ts";
import { seededRandom } from "../../../scripts/players/random.ts";
import { upTo } from "../../support/property.ts";
import { chooseInput } from "./player.ts";
import { openWorld, terrainOf, TERRAINS } from "./worlds.ts";

const digest = (cells) => createHash("sha256").update(cells).digest("hex").slice(0, 12);

function cellsOf(scene) {
  const board = scene.board;
  const cellAt = (_, place) => board.at(place % board.width, Math.floor(place / board.width));
  return Uint8Array.from({ length: board.width * board.height }, cellAt);
}

describe.each(TERRAINS)("%s", (terrain) => {
  test("a world and its game are the same in whatever order its sectors are first seen", async () => {
    const size = 300;
    const outcomes = new Set();
    for (const looksPerStep of [0, 0.05, 1]) {
      const { game, scene } = await openWorld({ size, terrain }, 5);
      const random = seededRandom(looksPerStep * 100);
      while (game.steps < 200 && game.status === "running") {
        const [x, y] = [random(), random()].map((share) => Math.floor(share * 400) - 50);
        if (random() < looksPerStep) scene.reveal(x, y, x + 40, y + 40);
        game.step(chooseInput(game.state()));
      }
      expect(game.score).toBeGreaterThan(10);
      scene.reveal(0, 0, size, size);
      outcomes.add(game.hash + digest(cellsOf(scene)));
      game.close();
    }
    expect(outcomes.size).toBe(1);
  });

  test("probes make no sectors, and agree with the sectors of a restarted game", async () => {
    const { game, scene } = await openWorld({ size: 250, terrain }, 1);
    scene.reveal(0, 0, 250, 250);
    game.run("none", 10);
    game.restart(2);
    const before = digest(cellsOf(scene));
    const expected = terrainOf(scene);
    expect(digest(cellsOf(scene))).toBe(before);
    scene.reveal(0, 0, 250, 250);
    const land = cellsOf(scene).map((cell) => cell >= Cell.Beacon ? Cell.Free : cell);
    expect(digest(land)).toBe(digest(expected));
    game.close();
  });

  test.each([64, 97, 1024, 16_384])(
    "the start has 20 clear cells ahead at size %i",
    async (size) => {
      const { game } = await openWorld({ size, terrain }, 0);
      for (let seed = 0; seed < 40; seed++) {
        game.restart(seed);
        expect(game.state(20).view[20].slice(16)).toMatch(/^oooo@[.!]{20}$/);
      }
      game.close();
    },
  );
});

test("a seed's terrain is pinned, as the goldens pass through little of it", async () => {
  const digests = {};
  for (const terrain of TERRAINS) {
    const { game, scene } = await openWorld({ size: 256, terrain }, 1);
    digests[terrain] = digest(terrainOf(scene));
    game.close();
  }
  expect(digests).toEqual({
    open: "ca28204651b9",
    rocks: "3f77521c3e50",
    labyrinth: "286518fbd963",
  });
});

test("rocks come in clumps, the labyrinth's corridors are 7 wide, and open land has no walls", async () => {
  const rows = {};
  for (const terrain of TERRAINS) {
    const { game, scene } = await openWorld({ size: 256, terrain }, 3);
    const symbols = [...terrainOf(scene)].map((cell) => cell === Cell.Wall ? "#" : ".");
    rows[terrain] = symbols.join("").match(/.{256}/g);
    game.close();
  }
  const runs = (terrain, pattern) =>
    rows[terrain].flatMap((row) => row.match(pattern) ?? []).map(({ length }) => length);
  expect(runs("open", /#+/g)).toEqual([]);
  expect(Math.min(...runs("labyrinth", /\.+/g))).toBe(7);
  const rocks = runs("rocks", /#+/g);
  const rockCells = rocks.reduce((sum, length) => sum + length);
  expect(rockCells / rocks.length).toBeGreaterThan(4);
  expect(rockCells / 256 ** 2).toSatisfy((share) => share > 0.08 && share < 0.25);
});

test.each([65, 66, 67, 68, 69, 70, 71, 74, 77])(
  "at size %i, no corridor along the labyrinth's edges is under 5 wide",
  async (size) => {
    const { game, scene } = await openWorld({ size, terrain: "labyrinth" }, 3);
    const cells = terrainOf(scene);
    game.close();
    const symbolAt = (x, y) => cells[y * size + x] === Cell.Wall ? "#" : ".";
    const lines = upTo(size).flatMap((line) => [
      upTo(size).map((x) => symbolAt(x, line)).join(""),
      upTo(size).map((y) => symbolAt(line, y)).join(""),
    ]);
    const widths = lines.flatMap((line) => line.match(/\.+/g) ?? []).map(({ length }) => length);
    expect(Math.min(...widths)).toBeGreaterThanOrEqual(5);
  },
);

test("a world has regions of every kind, each wider than a screen", async () => {
  const { game, scene } = await openWorld({ size: 4096 }, 1);
  const row = Array.from({ length: 4096 }, (_, x) => scene.probe(ExpanseProbe.Region, x, 2000));
  expect(new Set(row).size).toBe(Region.Count);
  const borders = row.filter((region, x) => region !== row[x - 1]).length;
  expect(row.length / borders).toSatisfy((width) => width > 55 && width < 200);
  game.close();
});

test("opening the largest world makes only the sectors of the start and the beacon", async () => {
  const { game, scene } = await openWorld({ size: 16_384, terrain: "labyrinth" }, 1);
  const board = scene.board;
  const sectorHasWall = (left, top) =>
    Array.from({ length: 64 }, (_, x) => board.at(left + x, top + 16)).includes(Cell.Wall);
  let made = 0;
  for (let top = 7680; top < 8704; top += 64) {
    for (let left = 7680; left < 8704; left += 64) made += sectorHasWall(left, top);
  }
  expect(made).toSatisfy((count) => count >= 1 && count <= 5);
  game.close();
});
