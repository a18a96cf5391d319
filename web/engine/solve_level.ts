import { TrialFigure } from "../../core-as/games/trial/abi.ts";
import type { Game } from "./game.ts";
import { openGame } from "./open.ts";
import type { Replay } from "./replay/format.ts";
import { inSlices, type Work } from "./slices.ts";

export type LevelVerdict =
  | { verdict: "won"; replay: Replay; timeMs: number }
  /** Nothing can reach the food at `x`, `y`, or any exit, of which that is one. */
  | { verdict: "impossible"; reason: "food" | "exit"; x?: number; y?: number }
  | { verdict: "unknown" };

export interface SolveSettings {
  /** Aborting it rejects the promise with its reason. */
  signal?: AbortSignal;
  /** Told the share that is done, from 0 to 1. */
  onProgress?: (done: number) => void;
}

function* solving(game: Game<"trial">, signal?: AbortSignal): Work<LevelVerdict> {
  const scene = game.sceneOf(0);
  const timeMs = (): number => scene.figure(TrialFigure.TimeMs);
  while (game.autopilot() > 0) {
    signal?.throwIfAborted();
    yield timeMs() / scene.figure(TrialFigure.LimitMs);
  }
  if (game.status !== "won") return { verdict: "unknown" };
  return { verdict: "won", replay: game.replay(), timeMs: timeMs() };
}

/** Asks the pilot whether a level, given by its id or its text, can be won. It works in slices. */
export async function solveLevel(
  level: string,
  { signal, onProgress }: SolveSettings = {},
): Promise<LevelVerdict> {
  const game = await openGame("trial", { level }, { seed: 1, pilot: true });
  try {
    return await inSlices(solving(game, signal), onProgress);
  } finally {
    game.close();
  }
}
