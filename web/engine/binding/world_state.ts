import { BodyBits, Cell } from "../../../core-as/abi/cell.ts";
import type { Scene } from "./scene.ts";
import { type SnakeState, snakeState } from "./snake_state.ts";

/** The state of a game whose world is larger than the screen. */
export interface WorldState extends SnakeState {
  stepsLeft: number;
  /**
   * The cells around the head, a string a row: `.` free, `#` wall or outside, `*` food, `!` beacon,
   * `@` and `o` the player's head and body, `X` and `x` a rival's.
   */
  view: string[];
}

const SYMBOLS: Record<number, string> = {
  [Cell.Free]: ".",
  [Cell.Wall]: "#",
  [Cell.Food]: "*",
  [Cell.Remains]: "*",
  [Cell.Beacon]: "!",
};

/** The symbols of the cells within `radius` of the head, a string a row. */
export function viewAround(
  scene: Scene,
  radius: number,
  symbolAt: (x: number, y: number) => string,
): string[] {
  const { headX, headY } = scene;
  const offsets = Array.from({ length: 2 * radius + 1 }, (_, index) => index - radius);
  return offsets.map((dy) => offsets.map((dx) => symbolAt(headX + dx, headY + dy)).join(""));
}

export function worldState(scene: Scene, viewRadius: number): WorldState {
  const { board, headX, headY } = scene;
  const state = snakeState(scene);
  // Seats share a skin, so a cell does not tell whose it is.
  const own = new Set(state.body.map(([x, y]) => y * board.width + x));

  function symbolAt(x: number, y: number): string {
    if (x === headX && y === headY && own.size > 0) return "@";
    const cell = board.contains(x, y) ? board.at(x, y) : Cell.Wall;
    if (cell < Cell.Body) return SYMBOLS[cell];
    if (own.has(y * board.width + x)) return "o";
    return cell & BodyBits.Head ? "X" : "x";
  }

  scene.reveal(headX - viewRadius, headY - viewRadius, headX + viewRadius, headY + viewRadius);
  return { ...state, stepsLeft: scene.stepsLeft, view: viewAround(scene, viewRadius, symbolAt) };
}
