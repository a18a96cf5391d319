import { Capacity } from "../../../core-as/abi/buffers.ts";
import { Input, Way } from "../../../core-as/abi/input.ts";
import type { Options } from "../../../web/engine/binding/options.ts";
import { inProject } from "../../build/paths.ts";
import { compileStage } from "../../build/stage.ts";
import { BUILD_FLAGS, OPTIMISER_FLAGS } from "../../build/wasm.ts";
import { type Opened, openOn } from "../../open_on.ts";
import { type Figure, rounded } from "../report.ts";
import { sideBySide } from "../timing.ts";
import { crowd, openStaged } from "./sandbox_stage.ts";

/** One call of the core plays one row of the board. */
const SIDE: number = Capacity.Inputs;
const LARGEST_SIDE = 16_384;
const ROWS_A_ROUND = 500;
const PLACINGS_A_ROUND = 2000;

/** A snake that winds down a board that wraps, row after row. Returns a round of steps. */
async function windingSnake(stage: WebAssembly.Module, length: number): Promise<() => void> {
  const { game, core, wasm } = await openStaged(stage, { width: SIDE, height: SIDE, walls: false });
  wasm.stageTail(0, 0, Way.Right);
  for (let cell = 1; cell < length; cell++) {
    wasm.stageSegment((length - 1 - cell) % SIDE === 0 ? Way.Down : Way.Right);
  }
  return () => {
    for (let row = 0; row < ROWS_A_ROUND; row++) {
      core.inputs.fill(Input.Right)[SIDE - 1] = Input.Down;
      wasm.run(SIDE);
    }
    if (game.status !== "running" || game.sceneOf(0).length > length + 20) {
      throw new Error(`the snake of ${length} did not last as it was`);
    }
  };
}

async function stepByLength(stage: WebAssembly.Module): Promise<Figure> {
  const { short, long } = await sideBySide({
    short: await windingSnake(stage, 10),
    long: await windingSnake(stage, 1_000_000),
  });
  const ns = (ms: number): string => rounded(1e6 * ms / (ROWS_A_ROUND * SIDE));
  return {
    name: "A step at length 1,000,000 against length 10",
    value: long / short,
    unit: "times",
    atMost: 1.5,
    detail: `${ns(long)} ns against ${ns(short)} ns`,
  };
}

/** The free cell is the last, which is the worst case for both sides. */
async function placingInLastCell(stage: WebAssembly.Module): Promise<Figure> {
  const staged = await openStaged(stage, { width: SIDE, height: SIDE });
  const place = crowd(staged, [[SIDE - 1, SIDE - 1]]);
  const cells = new Uint8Array(SIDE * SIDE).fill(1, 0, -1);
  const { placing, scan } = await sideBySide({
    placing(): void {
      for (let count = 0; count < PLACINGS_A_ROUND; count++) {
        if (Math.min(...place()) !== SIDE - 1) throw new Error("the food is on a taken cell");
      }
    },
    scan(): void {
      if (cells.indexOf(0) !== cells.length - 1) throw new Error("the scan missed the free cell");
    },
  });
  const placingMs = placing / PLACINGS_A_ROUND;
  return {
    name: "Placing food on 4,096² with one cell free, against a plain scan",
    value: scan / placingMs,
    unit: "times as fast",
    atLeast: 50,
    detail: `${rounded(1000 * placingMs)} µs with its step, against ${rounded(scan)} ms`,
  };
}

/** The shipped core, on a module of its own: an instance that is reused keeps its memory. */
function openFresh(options: Options): Promise<Opened> {
  const module = new WebAssembly.Module(Deno.readFileSync(inProject("dist/wasm/core.vector.wasm")));
  return openOn(module, "sandbox", options);
}

async function* largeBoard(side: number, foods: number): AsyncIterable<Figure> {
  const board = `${side.toLocaleString("en")}², foods ${foods.toLocaleString("en")}`;
  const baseBytes = (await openFresh({ width: 4, height: 4 })).core.bytes.length;
  const { game, core } = await openFresh({ width: side, height: side, foods });
  const startMs = performance.now();
  game.restart(1);
  yield { name: `Setting up ${board}`, value: performance.now() - startMs, unit: "ms" };
  yield {
    name: `Memory of ${board}`,
    value: (core.wasm.memory.buffer.byteLength - baseBytes) / side ** 2,
    unit: "bytes a cell",
    atMost: 1.25,
    detail: `over a base of ${baseBytes / 1024} KiB`,
  };
  const { one, all } = await sideBySide({
    one: () => core.wasm.listItems(0, 1),
    all: () => core.wasm.listItems(0, Capacity.Items),
  });
  const detail = `the 1,024 nearest take ${rounded(1000 * all)} µs`;
  yield { name: `The nearest food on ${board}`, value: 1000 * one, unit: "µs", detail };
}

export default async function* (): AsyncIterable<Figure> {
  const stage = await compileStage("stage-optimised", [...BUILD_FLAGS.vector, ...OPTIMISER_FLAGS]);
  yield await stepByLength(stage);
  yield await placingInLastCell(stage);
  yield* largeBoard(1024, 65_536);
  yield* largeBoard(LARGEST_SIDE, 10_000);
  yield* largeBoard(LARGEST_SIDE, LARGEST_SIDE ** 2 / 4);
}
