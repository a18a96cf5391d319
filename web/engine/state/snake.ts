import { Cell } from "../../../core-as/abi/cell.ts";
import { Slot } from "../../../core-as/abi/slot.ts";
import { Board } from "../board.ts";
import type { Core, CoreRecord } from "../core.ts";
import { type Heading, HEADINGS } from "../inputs.ts";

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

function itemOf({ kind, x, y, value }: CoreRecord): Item {
  const [name, meaning] = ITEM_KINDS[kind];
  return meaning && value ? { kind: name, x, y, [meaning]: value } : { kind: name, x, y };
}

export function snakeState(core: Core): SnakeState {
  const board = new Board(core);
  const units = core.slot(Slot.CellUnits);
  const body: SnakeState["body"] = [];
  board.walkSnake((x, y) => body.push([x * units, y * units]));
  return {
    width: board.width * units,
    height: board.height * units,
    heading: HEADINGS[core.slot(Slot.Heading)],
    body: body.reverse(),
    items: core.items().map(itemOf),
  };
}
