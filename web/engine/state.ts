// What a program sees of a game: a seat's state as plain data, and the cells round every head.

import { checkValue } from "./binding/checks.ts";
import type { GameStatus, LossCause, Scene } from "./binding/scene.ts";
import { catalog, type Mode, type OwnStateOf } from "./catalog.ts";

/** What the state of every game holds. */
export interface CommonState {
  step: number;
  status: GameStatus;
  cause: LossCause | null;
  score: number;
  intervalMs: number;
}

export type StateOf<M extends Mode> = CommonState & OwnStateOf<M>;

export const VIEW_RADIUS = { min: 0, max: 255, default: 15 };

const MOST_OBSERVED_BYTES = 2 ** 28;

export function readState<M extends Mode>(mode: M, scene: Scene, viewRadius: number): StateOf<M> {
  checkValue(mode, "view", viewRadius, VIEW_RADIUS);
  const own = catalog[mode].readState(scene, viewRadius);
  const { step, status, cause, score, intervalMs } = scene;
  return { step, status, cause, score, intervalMs, ...own } as StateOf<M>;
}

/** The radii that `observe` takes: the more seats, the smaller the largest. */
export function observableRadii(seats: number): { min: number; max: number } {
  const widest = Math.floor((Math.sqrt(MOST_OBSERVED_BYTES / seats) - 1) / 2);
  return { min: 0, max: Math.min(VIEW_RADIUS.max, widest) };
}
