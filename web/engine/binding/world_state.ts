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

export function worldState(scene: Scene, viewRadius: number): WorldState {
  const { board, headX, headY } = scene;

  function symbolAt(x: number, y: number): string {
    if (x === headX && y === headY) return "@";
    const cell = board.contains(x, y) ? board.at(x, y) : Cell.Wall;
    if (cell < Cell.Body) return SYMBOLS[cell];
    if (((cell >> BodyBits.SkinShift) & BodyBits.SkinMask) === 0) return "o";
    return cell & BodyBits.Head ? "X" : "x";
  }

  scene.reveal(headX - viewRadius, headY - viewRadius, headX + viewRadius, headY + viewRadius);
  const offsets = Array.from({ length: 2 * viewRadius + 1 }, (_, index) => index - viewRadius);
  return {
    ...snakeState(scene),
    stepsLeft: scene.stepsLeft,
    view: offsets.map((dy) => offsets.map((dx) => symbolAt(headX + dx, headY + dy)).join("")),
  };
}
