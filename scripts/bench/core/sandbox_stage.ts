// Sandbox boards that would take days to reach by playing, set up through the exports of `stage-as/`.

import { Way } from "../../../core-as/abi/input.ts";
import type { CoreExports } from "../../../web/engine/binding/instances.ts";
import type { Options } from "../../../web/engine/binding/options.ts";
import { type Opened, openOn } from "../../open_on.ts";

interface StageExports extends CoreExports {
  stageTail(x: number, y: number, heading: Way): void;
  stageSegment(way: Way): void;
  stageWallUp(): void;
  stageFreeCell(x: number, y: number): void;
  stageTakeFood(): number;
}

export interface Staged extends Opened {
  readonly wasm: StageExports;
}

export async function openStaged(module: WebAssembly.Module, options: Options): Promise<Staged> {
  const { game, core } = await openOn(module, "sandbox", options);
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
