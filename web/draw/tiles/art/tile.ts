import { Cell } from "../../../../core-as/abi/cell.ts";
import { Way } from "../../../../core-as/abi/input.ts";
import { TileRule } from "../../../../core-as/abi/tiles.ts";
import { drawFood } from "../../food.ts";
import { drawHead } from "../../head.ts";
import type { Frame } from "../../painter.ts";
import { coloursOf, type Look } from "../colours.ts";
import type { Brush } from "./brush.ts";
import * as floors from "./floors.ts";
import * as pieces from "./pieces.ts";
import { ALL_SIDES, drawFloor, drawWall, grainAt } from "./walls.ts";

/** Stands for a level's `S`, which is no `Cell`. */
export const START_TILE = -1;

/** The state of a door or an exit that is open. */
export const OPEN = 1;

export interface TileDetails {
  readonly look?: Look;
  /** The cell's place, by which the floor is chequered. */
  readonly x?: number;
  readonly y?: number;
  /** Of a wall, from `openSidesOf`. By default it stands alone. */
  readonly openSides?: number;
  /** The `Way` that the start faces. */
  readonly way?: number;
}

/** One tile on its floor, a unit across around the origin, as it is when a level starts. */
export function drawTile(frame: Frame, cell: number, details: TileDetails = {}): void {
  const { look = 0, x = 0, y = 0, openSides = ALL_SIDES, way = Way.Right } = details;
  const brush = { ...frame, calm: true, colours: coloursOf(frame.palette, look) };
  const grain = grainAt(x, y) & 1;
  drawFloor(brush, look, grain);
  if (cell === Cell.Wall) drawWall(brush, look, grain, openSides);
  else if (cell !== START_TILE) drawOnFloor(brush, cell);
  else drawHead(brush, { x: 0, y: 0, way, size: 0.88, colour: frame.palette.snakeHead });
}

/**
 * Any tile but a wall, without its floor. `state` is `OPEN` for a door or an exit, the parts left for
 * a gate, the meals left for a moult's wall, and which pair it is of for Remix's locks and keys.
 */
export function drawOnFloor(brush: Brush, cell: number, state = 0): void {
  switch (cell) {
    case Cell.Food:
      return drawFood(brush);
    case Cell.Exit:
      return pieces.drawExit(brush, state === OPEN);
    case Cell.Pill:
      return pieces.drawPill(brush);
    case Cell.Crate:
      return pieces.drawCrate(brush);
    case Cell.Crumbling:
      return floors.drawCrumbling(brush);
    case Cell.ShutGate:
    case Cell.OpenGate:
      return floors.drawGate(brush, cell === Cell.ShutGate, state || floors.GATE_PARTS);
    case Cell.Fast:
      return floors.drawFast(brush);
    case Cell.Slow:
      return floors.drawSlow(brush);
    case Cell.Poison:
      return pieces.drawPoison(brush);
    case Cell.LockedFood:
      return pieces.drawLockedFood(brush, state);
    case Cell.CratedFood:
      return pieces.drawCratedFood(brush);
    case Cell.Mark:
      return floors.drawMark(brush);
  }
  if (cell >= Cell.Moulted) floors.drawMoulted(brush, state || TileRule.MoultMeals);
  else if (cell >= Cell.Portal1) pieces.drawPortal(brush, cell - Cell.Portal1);
  else if (cell >= Cell.DoorA) {
    (state === OPEN ? pieces.drawOpenDoor : pieces.drawDoor)(brush, cell - Cell.DoorA);
  } else if (cell >= Cell.KeyA) pieces.drawKey(brush, cell - Cell.KeyA + state);
  else if (cell >= Cell.OneWayUp) floors.drawOneWay(brush, cell - Cell.OneWayUp);
}
