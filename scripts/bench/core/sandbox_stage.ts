// Sandbox boards that would take days to reach by playing, set up through the exports of `stage-as/`.

import { Way } from "../../../core-as/abi/input.ts";
import { Core } from "../../../web/engine/core.ts";
import { Game } from "../../../web/engine/game.ts";
import type { CoreExports } from "../../../web/engine/instances.ts";
import type { Options } from "../../../web/engine/options.ts";
import { checkSetup } from "../../../web/engine/setup.ts";

interface StageExports extends CoreExports {
  stageTail(x: number, y: number, heading: Way): void;
  stageSegment(way: Way): void;
  stageWallUp(): void;
  stageFreeCell(x: number, y: number): void;
  stageTakeFood(): number;
}

export interface Staged {
  readonly game: Game;
  readonly core: Core;
  readonly wasm: StageExports;
}

export async function openStaged(module: WebAssembly.Module, options: Options): Promise<Staged> {
  const core = await Core.open(module, checkSetup("sandbox", options));
  const game = new Game(core);
  game.restart(1);
  return { game, core, wasm: core.wasm as StageExports };
}

/**
 * Fills the board but for the `free` cells, around a snake of four that chases its tail in the top left
 * corner. Returns a function that plays a step, and takes away the food that it placed.
 */
export function crowd({ game, wasm }: Staged, free: number[][]): () => [x: number, y: number] {
  wasm.stageTail(0, 0, Way.Right);
  for (const way of [Way.Right, Way.Down, Way.Left]) wasm.stageSegment(way);
  wasm.stageWallUp();
  for (const [x, y] of free) wasm.stageFreeCell(x, y);
  const circle = ["up", "right", "down", "left"] as const;
  let steps = 0;
  return () => {
    if (game.step(circle[steps++ % 4]) !== "running") throw new Error("the staged snake died");
    const point = wasm.stageTakeFood();
    return [point & 0xffff, point >> 16];
  };
}
