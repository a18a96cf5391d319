// A small scene for each twist, three cells a side, made of the game's own tiles.

import { Cell } from "../../../core-as/abi/cell.ts";
import { Way } from "../../../core-as/abi/input.ts";
import { drawStretches } from "../../draw/board/stretches.ts";
import { drawHead } from "../../draw/head.ts";
import { type Painter, project } from "../../draw/painter.ts";
import { drawAt, fillPath, strokePath } from "../../draw/shapes.ts";
import type { Brush } from "../../draw/tiles/art/brush.ts";
import { drawBeads, drawDizziness, drawWaiting } from "../../draw/tiles/art/moods.ts";
import { drawPairRing, drawWings } from "../../draw/tiles/art/pieces.ts";
import { drawOnFloor } from "../../draw/tiles/art/tile.ts";
import { ALL_SIDES, drawFloor, drawWall } from "../../draw/tiles/art/walls.ts";
import { coloursOf } from "../../draw/tiles/colours.ts";
import type { TwistName } from "../../engine/binding/tiles/symbols.ts";

const SIDE = 3;
const BOTH_WAYS = "M.2 1.5H1.8M.5 1.2L.2 1.5L.5 1.8M1.5 1.2L1.8 1.5L1.5 1.8";
const NIGHT = "M-1 -1H3V3H-1ZM2.2 1A1.2 1.2 0 1 0 -.2 1A1.2 1.2 0 1 0 2.2 1";

type Part = (brush: Brush) => void;

function at(x: number, y: number, part: Part, size = 1): Part {
  return (brush) => drawAt(brush.context, x, y, size, () => part(brush));
}

const tile = (cell: Cell, state?: number): Part => (brush) => drawOnFloor(brush, cell, state);
const food = tile(Cell.Food);
const brick: Part = (brush) => drawWall(brush, 0, 0, ALL_SIDES);

function head(way: Way): Part {
  return (brush) => drawHead(brush, { x: 0, y: 0, way, colour: brush.palette.snakeHead });
}

/** A straight body in row `y`, with its head at `to`. */
function snake(from: number, to: number, y: number): Part {
  return (brush) => {
    const trail = { points: [{ x: from, y }, { x: to, y }], copies: [{ x: 0, y: 0 }] };
    drawStretches(brush, trail, { stretches: [[0, 1]], limits: [0, 1] });
    at(to, y, head(to > from ? Way.Right : Way.Left))(brush);
  };
}

const paired: Part = (brush) => {
  drawPairRing(brush, 0);
  food(brush);
};

const SCENES: Readonly<Record<TwistName, readonly Part[]>> = {
  wrap: [snake(-1, 0.3, 1), snake(1.9, 4, 1)],
  bricks: [at(0, 0, brick), at(2, 1, brick), snake(-1, 1, 2)],
  portals: [at(0.25, 0.25, paired, 1.2), at(1.75, 1.75, paired, 1.2)],
  flip: [
    snake(1, 0.1, 0.4),
    snake(1, 1.9, 0.4),
    ({ context, palette }) => strokePath(context, palette.ink, 0.16, new Path2D(BOTH_WAYS)),
  ],
  wings: [at(1, 1.1, drawWings, 2), at(1, 1.1, food, 2)],
  poison: [
    at(0.3, 0.3, tile(Cell.Poison), 1.5),
    at(1.55, 1.55, head(Way.Right)),
    at(1.55, 1.55, (brush) => drawDizziness(brush, 1)),
  ],
  locks: [at(0.1, 1, tile(Cell.KeyA), 1.5), at(1.5, 1, tile(Cell.LockedFood), 1.7)],
  crates: [at(0.3, 1, tile(Cell.CratedFood), 1.5), at(1.8, 1, tile(Cell.Mark), 1.2)],
  holes: [
    (brush) =>
      drawBeads(brush, [-1, 0, 1, 2, 3].map((x) => ({ x, y: 1.5, isGap: x % 2 !== 0 })), [0, 4]),
    at(1, 0.5, head(Way.Down)),
  ],
  moult: [
    ...[1, 2, 3].map((meals) => at(meals - 1, 0.3, tile(Cell.Moulted, meals))),
    snake(-1, 1.5, 1.7),
  ],
  mirror: [
    snake(-1, 1.3, 0.3),
    (brush) => snake(3, 0.7, 1.7)({ ...brush, palette: brush.colours.twin }),
  ],
  dark: [
    snake(-1, 1, 1),
    ({ context, colours }) => fillPath(context, colours.night, new Path2D(NIGHT)),
  ],
  calm: [at(2, 1, brick), snake(-1, 0.6, 1), at(0.6, 1, drawWaiting)],
};

export function twistPainter(twist: TwistName): Painter {
  return {
    fit: (room) => room,
    paint(frame) {
      const scale = frame.width / SIDE;
      const projection = { scale, left: scale / 2, top: scale / 2 };
      const brush = { ...frame, calm: true, colours: coloursOf(frame.palette, 0) };
      project(frame.context, projection);
      at(1, 1, () => drawFloor(brush, 0, 1), SIDE)(brush);
      for (const part of SCENES[twist]) part(brush);
      return projection;
    },
    paintGhost(): void {},
  };
}
