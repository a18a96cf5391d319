import { Cell } from "../../../../core-as/abi/cell.ts";
import { Segment, TileFigure, TileQuestion, Twist } from "../../../../core-as/abi/tiles.ts";
import { HEADINGS } from "../inputs.ts";
import { type Scene, type SceneRecord, segmentX, segmentY } from "../scene.ts";
import type { SnakeState } from "../snake_state.ts";
import { viewAround } from "../world_state.ts";
import { TILE_SYMBOLS } from "./symbols.ts";

export interface TileItem {
  kind: "food" | "exit" | "key" | "poison" | "lock" | "crate" | "mark";
  x: number;
  y: number;
  /** In Remix, the same for a food and for all that comes with it. */
  serving?: number;
}

/** The state of Trials and Remix. */
export interface TileState extends Omit<SnakeState, "items"> {
  items: TileItem[];
  /** With a mirror, the other snake, head first. */
  twin?: [x: number, y: number][];
  /** The steps for which poison still swaps the controls. */
  dizzySteps: number;
  /**
   * The cells around the head, a string a row. Tiles have the characters of a level, as they act now.
   * `@` is the head, `&` the twin's, `O` a body, `,` a gap in one and `?` hidden by the dark.
   * Remix adds `!` poison, `L` locked food, `Q` food in a crate and `_` a crate's mark.
   */
  view: string[];
}

const ITEM_KINDS: Partial<Record<number, TileItem["kind"]>> = {
  [Cell.Food]: "food",
  [Cell.Exit]: "exit",
  [Cell.Poison]: "poison",
  [Cell.LockedFood]: "lock",
  [Cell.CratedFood]: "crate",
  [Cell.Mark]: "mark",
};

function itemOf({ kind, x, y, value }: SceneRecord): TileItem {
  return { kind: ITEM_KINDS[kind] ?? "key", x, y, ...(value > 0 && { serving: value }) };
}

function cellsOf(segments: Readonly<Int32Array>): [number, number][] {
  return Array.from(segments, (each): [number, number] => [segmentX(each), segmentY(each)])
    .reverse();
}

export function tileState(scene: Scene, viewRadius: number): TileState {
  const { width, height, wraps } = scene.board;
  const own = scene.segments!;
  const twin = scene.segmentsAt(TileFigure.TwinSegments);
  const snakeSymbols = new Map<number, string>();
  const placeOf = (segment: number): number => segmentY(segment) * width + segmentX(segment);
  for (const segment of [...own, ...twin]) {
    if (!(segment & Segment.Gap)) snakeSymbols.set(placeOf(segment), "O");
    else if (!snakeSymbols.has(placeOf(segment))) snakeSymbols.set(placeOf(segment), ",");
  }
  snakeSymbols.set(placeOf(twin[twin.length - 1]), "&").set(placeOf(own[own.length - 1]), "@");

  function symbolAt(x: number, y: number): string {
    if (wraps) [x, y] = [(x % width + width) % width, (y % height + height) % height];
    if (!scene.board.contains(x, y)) return TILE_SYMBOLS[Cell.Wall];
    if (!scene.probe(TileQuestion.IsLit, x, y)) return "?";
    return snakeSymbols.get(y * width + x) ?? TILE_SYMBOLS[scene.probe(TileQuestion.TileAt, x, y)];
  }

  return {
    width,
    height,
    heading: HEADINGS[scene.way],
    body: cellsOf(own),
    ...((scene.figure(TileFigure.Twists) & Twist.Mirror) > 0 && { twin: cellsOf(twin) }),
    items: scene.items().map(itemOf),
    dizzySteps: scene.figure(TileFigure.DizzySteps),
    view: viewAround(scene, viewRadius, symbolAt),
  };
}
