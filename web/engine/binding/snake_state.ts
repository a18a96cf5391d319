import { Capacity } from "../../../core-as/abi/buffers.ts";
import { Cell } from "../../../core-as/abi/cell.ts";
import { type Heading, HEADINGS } from "./inputs.ts";
import type { Scene } from "./scene.ts";

export interface Item {
  kind: "food" | "bomb" | "prize" | "egg" | "beacon";
  x: number;
  y: number;
  /** What a prize pays now. */
  value?: number;
  /** An egg's. */
  radius?: number;
  /** The side of a Turbo food, whose top left cell is at `x`, `y`. */
  size?: number;
}

/** Positions and sizes are in the units of the game's rules. */
export interface SnakeState {
  width: number;
  height: number;
  heading: Heading;
  /** Head first. */
  body: [x: number, y: number][];
  items: Item[];
}

/** Each kind's name, and what its value means. */
const ITEM_KINDS: Record<number, [Item["kind"], ("value" | "radius" | "size")?]> = {
  [Cell.Food]: ["food", "size"],
  [Cell.Bomb]: ["bomb"],
  [Cell.Prize]: ["prize", "value"],
  [Cell.Egg]: ["egg", "radius"],
  [Cell.Beacon]: ["beacon"],
};

function itemOf(kind: number, x: number, y: number, value: number): Item {
  const item: Item = { kind: ITEM_KINDS[kind][0], x, y };
  const meaning = value && ITEM_KINDS[kind][1];
  if (meaning) item[meaning] = value;
  return item;
}

export function snakeState(scene: Scene): SnakeState {
  const { board } = scene;
  const units = board.cellUnits;
  const body: SnakeState["body"] = [];
  scene.walkSnake((x, y) => body.push([x * units, y * units]));
  return {
    width: board.width * units,
    height: board.height * units,
    heading: HEADINGS[scene.way],
    body: body.reverse(),
    items: scene.mapItems(Capacity.Items, itemOf),
  };
}
