import { expect, test, vi } from "vitest";
import { Cell } from "../../../core-as/abi/cell.ts";
import { TileQuestion } from "../../../core-as/abi/tiles.ts";
import { TurnedScene } from "../../../web/draw/board/turning.ts";
import { snakesOf } from "../../../web/draw/tiles/runs.ts";
import { segmentWay, segmentX, segmentY } from "../../../web/engine/binding/scene.ts";
import { openGame } from "../../../web/engine/mod.ts";

// Painters make their shapes as they load. None is drawn here.
vi.stubGlobal("Path2D", function () {
  return new Proxy({}, { get: () => () => {} });
});
const { TileSnake } = await import("../../../web/draw/tiles/snake.ts");

async function played(lines, steps) {
  const game = await openGame("trial", { level: lines.join("\n") }, { seed: 1 });
  for (let step = 0; step < steps; step++) game.step("right");
  return game.sceneOf(0);
}

function headsOf(scene, glide) {
  const { width, height } = scene.board;
  const area = { left: -1, top: 0, columns: width + 2, rows: height };
  return new TileSnake(scene, scene.segments, false, area).heads(glide).map(({ x, y }) => [x, y]);
}

test("a head glides into one portal and out of the other", async () => {
  const scene = await played(["S.1....", ".......", "...1..E"], 2);
  expect(headsOf(scene, 0.5)).toEqual([[1.5, 0], [3.5, 2]]);
  expect(headsOf(scene, 1)).toEqual([[4, 2]]);
});

test("a head that wraps shows at both edges", async () => {
  const scene = await played(["twists: wrap", "......S", ".......", ".......", "......E"], 1);
  expect(headsOf(scene, 0.5)).toEqual([[-0.5, 0], [6.5, 0]]);
});

test("a head that waits at a wall keeps still", async () => {
  const level = ["twists: calm", "S.#", "...", "..E"];
  expect(headsOf(await played(level, 1), 0.25)).toEqual([[0.25, 0]]);
  expect(headsOf(await played(level, 2), 0.25)).toEqual([[1, 0]]);
});

test("a turned scene turns the tiles, their arrows, both snakes and the questions", async () => {
  const scene = await played(["twists: mirror", "S...>=", "......", "E^...."], 1);
  const turned = new TurnedScene(scene);
  expect([turned.board.at(2, 4), turned.board.at(0, 1), turned.board.at(0, 0)])
    .toEqual([Cell.OneWayDown, Cell.OneWayRight, Cell.Exit]);
  expect(turned.probe(TileQuestion.TileAt, 2, 5)).toBe(Cell.ShutGate);
  const parts = (each) => [segmentX(each), segmentY(each), segmentWay(each)];
  expect(snakesOf(turned).map((segments) => Array.from(segments, parts))).toEqual([
    [[2, 0, 2], [2, 1, 2]],
    [[0, 5, 0], [0, 4, 0]],
  ]);
});

test("a moult's walls say for how many meals they stand", async () => {
  const scene = await played([
    "twists: moult",
    "length: 1",
    "growth: 0",
    "S*.*.*.*..",
    "..........",
    ".........E",
  ], 8);
  expect([3, 5, 7].map((x) => scene.probe(TileQuestion.MealsLeft, x, 0))).toEqual([1, 2, 3]);
  expect(scene.board.at(1, 0)).toBe(Cell.Free);
});
