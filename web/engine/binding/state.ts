import type { GameStatus, LossCause, Scene } from "./scene.ts";

/** What the state of every game holds. */
export interface CommonState {
  step: number;
  status: GameStatus;
  cause: LossCause | null;
  score: number;
  intervalMs: number;
}

export function commonState({ step, status, cause, score, intervalMs }: Scene): CommonState {
  return { step, status, cause, score, intervalMs };
}
