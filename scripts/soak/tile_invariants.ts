// What should hold on any board of Trials and Remix.

import { Cell } from "../../core-as/abi/cell.ts";
import { Segment, TileFigure, TileQuestion, Twist } from "../../core-as/abi/tiles.ts";
import { STEP_X, STEP_Y } from "../../web/engine/binding/board.ts";
import { type Scene, segmentX, segmentY } from "../../web/engine/binding/scene.ts";
import { TILE_SYMBOLS } from "../../web/engine/binding/tiles/symbols.ts";

/** The tiles as they act now, dark or not, with `m` for a moult's wall. */
export function tileRows(scene: Scene): string[] {
  const symbolOf = (tile: Cell): string => tile >= Cell.Moulted ? "m" : TILE_SYMBOLS[tile];
  return Array.from(
    { length: scene.board.height },
    (_, y) =>
      Array.from(
        { length: scene.board.width },
        (_, x) => symbolOf(scene.probe(TileQuestion.TileAt, x, y)),
      ).join(""),
  );
}

/** The places, row by row, that can be come to from `starts` without crossing one of the `walls`. */
function flood(scene: Scene, tiles: string, starts: number[], walls: string): Set<number> {
  const { width, height, wraps } = scene.board;
  const hasMirror = (scene.figure(TileFigure.Twists) & Twist.Mirror) > 0;
  const reached = new Set(starts);
  for (const place of reached) {
    for (let way = 0; way < 4; way++) {
      const [x, y] = [place % width + STEP_X[way], Math.floor(place / width) + STEP_Y[way]];
      if (!wraps && !scene.board.contains(x, y)) continue;
      const next = (y + height) % height * width + (x + width) % width;
      const opposite = tiles.length - 1 - next;
      const stopsTwin = hasMirror && (opposite === next || walls.includes(tiles[opposite]));
      if (!walls.includes(tiles[next]) && !stopsTwin) reached.add(next);
    }
  }
  return reached;
}

export function tileClaims(scene: Scene, isRemix: boolean): Record<string, boolean> {
  const tiles = tileRows(scene).join("");
  const placeOf = (segment: number): number =>
    segmentY(segment) * scene.board.width + segmentX(segment);
  const hasMirror = (scene.figure(TileFigure.Twists) & Twist.Mirror) > 0;
  const snakes = [
    scene.segments!,
    ...hasMirror ? [scene.list(TileFigure.TwinSegments, scene.length)] : [],
  ];
  const segments = snakes.flatMap((snake) => [...snake]);
  const solids = segments.filter((segment) => !(segment & Segment.Gap)).map(placeOf);
  const claims = {
    "no two solid segments share a cell": new Set(solids).size === solids.length,
    "the snake lies on floor": segments.every((segment) =>
      !/[#*!LQoa-c\d]/.test(tiles[placeOf(segment)])
    ),
  };
  if (!isRemix || scene.status !== "running") return claims;

  const heads = snakes.map((snake) => placeOf(snake[snake.length - 1]));
  const placesOf = (symbols: RegExp): number[] =>
    Array.from(tiles.matchAll(symbols), ({ index }) => index);
  const inReach = flood(scene, tiles, heads, "#mLQ");
  const inReachOnceOpened = flood(scene, tiles, heads, "#m");
  const apartFromBricks = flood(scene, tiles, heads, "#");
  return {
    ...claims,
    "there is food": /[*LQ]/.test(tiles),
    "food and keys can be reached": placesOf(/[*a]/g).every((place) => inReach.has(place)),
    "so can locks, crates and marks": placesOf(/[LQ_]/g).every((place) =>
      inReachOnceOpened.has(place)
    ),
    "each lock has a key": placesOf(/L/g).length === placesOf(/a/g).length,
    "each crate has a mark": placesOf(/Q/g).length === placesOf(/_/g).length,
    "bricks close nothing off": hasMirror || apartFromBricks.size === placesOf(/[^#]/g).length,
    "the twin stays opposite": !hasMirror || heads[0] + heads[1] === tiles.length - 1,
  };
}
