import { Cell } from "../../core-as/abi/cell.ts";
import { TileFigure, TileQuestion } from "../../core-as/abi/tiles.ts";
import { TrialFigure } from "../../core-as/games/trial/abi.ts";
import { segmentX, segmentY } from "./binding/scene.ts";
import type { Game } from "./game.ts";
import { openGame } from "./open.ts";
import type { Replay } from "./replay/format.ts";
import { inSlices, type Work } from "./slices.ts";

export type LevelVerdict =
  | { verdict: "won"; replay: Replay; timeMs: number }
  /** Nothing can reach the food at `x`, `y`; or no exit can be reached, and one of them lies there. */
  | { verdict: "impossible"; reason: "food" | "exit"; x?: number; y?: number }
  | { verdict: "unknown" };

export interface SolveSettings {
  /** Aborting it rejects the promise with its reason. */
  signal?: AbortSignal;
  /** Told the share that is done, from 0 to 1. */
  onProgress?: (done: number) => void;
}

/** Of the pilot's thinking. Each takes about a millisecond. */
const MOST_SLICES = 60_000;

function* solving(game: Game<"trial">, signal?: AbortSignal): Work<LevelVerdict> {
  const scene = game.sceneOf(0);
  const timeMs = (): number => scene.figure(TrialFigure.TimeMs);
  const foods = scene.figure(TileFigure.FoodLeft);
  let done = 0;
  for (let slices = 0; game.status === "running"; slices++) {
    signal?.throwIfAborted();
    if (slices > MOST_SLICES) return { verdict: "unknown" };
    const thought = scene.ponder();
    const cell = game.steps === 0 ? game.pilotTools.outOfReach() : -1;
    if (cell >= 0) {
      const [x, y] = [segmentX(cell), segmentY(cell)];
      const isFood = scene.probe(TileQuestion.TileAt, x, y) === Cell.Food;
      return { verdict: "impossible", reason: isFood ? "food" : "exit", x, y };
    }
    // A step that is played is not counted towards the limit.
    if (thought === 1) slices -= game.autopilot();
    const eaten = 1 - scene.figure(TileFigure.FoodLeft) / Math.max(1, foods);
    yield done = Math.max(done, game.steps === 0 ? thought / 2 : (1 + eaten) / 2);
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
