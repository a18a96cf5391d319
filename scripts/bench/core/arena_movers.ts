// The core and the baseline, set up to move the same snakes on the same board.

import { join } from "node:path";
import { BodyBits } from "../../../core-as/abi/cell.ts";
import { inProject } from "../../build/paths.ts";
import { rebuildIfStale } from "../../build/stale.ts";
import { asc, BUILD_FLAGS, OPTIMISER_FLAGS, WASM_BUILD } from "../../build/wasm.ts";
import { openOn } from "../../open_on.ts";
import { Baseline } from "./arena_baseline.ts";

/** What `bench-as/arena_moves.ts` adds to the core's exports. */
interface MoverExports {
  moveBlindly(firstStep: number, steps: number): void;
  lengthOf(snake: number): number;
  headOf(snake: number): number;
  tailOf(snake: number): number;
}

export interface Movers {
  /** Each plays its next steps. */
  core(): void;
  baseline(): void;
  /** Throws unless both have come to the same state. */
  checkAgreement(): void;
}

async function loadMoverModule(): Promise<WebAssembly.Module> {
  await rebuildIfStale("arena-moves", ["core-as", "scripts/bench-as", ...WASM_BUILD], (folder) => {
    const flags = [...BUILD_FLAGS.vector, ...OPTIMISER_FLAGS, "-o", join(folder, "moves.wasm")];
    return asc("scripts/bench-as/arena_moves.ts", flags);
  });
  return WebAssembly.compile(Deno.readFileSync(inProject("dist/arena-moves/moves.wasm")));
}

export async function openMovers(size: number, snakes: number, steps: number): Promise<Movers> {
  const { game, core } = await openOn(await loadMoverModule(), "arena", { size, rivals: snakes });
  game.restart(1);
  const wasm = core.wasm as unknown as MoverExports;
  const { board } = game.sceneOf(0);
  const baseline = new Baseline(size, 1 + snakes);
  const indexOf = (point: number): number => baseline.indexOf(point & 0xffff, point >> 16);

  function forEachCell(visit: (index: number, cell: number) => void): void {
    for (let y = 0; y < size; y++) {
      for (let x = 0; x < size; x++) visit(baseline.indexOf(x, y), board.at(x, y));
    }
  }

  forEachCell((index, cell) => baseline.cells[index] = cell);
  for (let snake = 1; snake <= snakes; snake++) {
    baseline.lengths[snake] = wasm.lengthOf(snake);
    baseline.heads[snake] = indexOf(wasm.headOf(snake));
    baseline.tails[snake] = indexOf(wasm.tailOf(snake));
    baseline.segments[snake] = baseline.cells[baseline.heads[snake]] & ~BodyBits.Head;
  }

  let [coreRuns, baselineRuns] = [0, 0];
  return {
    core: () => wasm.moveBlindly(steps * coreRuns++, steps),
    baseline: () => baseline.moveBlindly(steps * baselineRuns++, steps),
    checkAgreement() {
      let faults = 0;
      forEachCell((index, cell) => faults += Number(baseline.cells[index] !== cell));
      for (let snake = 1; snake <= snakes; snake++) {
        faults += Number(baseline.lengths[snake] !== wasm.lengthOf(snake));
      }
      if (faults > 0) throw new Error(`the baseline differs from the core in ${faults} places`);
    },
  };
}
