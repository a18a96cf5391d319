// Discarded instances are collected late, and a browser gives out after about a hundred of them.
// So a closed game's instance waits here for the next game.

import type { Area } from "../../../core-as/abi/buffers.ts";
import type { Input, Way } from "../../../core-as/abi/input.ts";
import type { ModeId } from "../../../core-as/abi/mode.ts";

/** The exports of `core-as/core.ts`. */
export interface CoreExports {
  readonly memory: WebAssembly.Memory;
  addressOf(area: Area): number;
  clear(textBytes: number): number;
  open(mode: ModeId, revision: number): number;
  restart(seed: number): void;
  build(): number;
  run(count: number): number;
  restored(): void;
  reseed(seed: number): void;
  steered(heading: Way, input: Input): Way;
  listItems(seat: number, limit: number): number;
  reveal(left: number, top: number, right: number, bottom: number): void;
  probe(question: number, x: number, y: number): number;
  observe(radius: number): number;
  // Only `core-as/pilot.ts` has these.
  autopilot?(count: number): number;
  autopilotAtOnce?(count: number): number;
  advice?(seat: number): Input;
  plan?(limit: number): number;
  plannedCells?(): number;
  ponder?(): number;
  outOfReach?(): number;
  planForPlayer?(errorMs: number): void;
}

/** Wasm memory never shrinks, so a larger instance is left to the collector. */
const MAX_IDLE_BYTES = 32 * 2 ** 20;
const MAX_IDLE_COUNT = 16;

const idleByModule = new WeakMap<WebAssembly.Module, CoreExports[]>();

export async function takeInstance(module: WebAssembly.Module): Promise<CoreExports> {
  return idleByModule.get(module)?.pop() ??
    (await WebAssembly.instantiate(module)).exports as unknown as CoreExports;
}

export function returnInstance(module: WebAssembly.Module, instance: CoreExports): void {
  const idle = idleByModule.get(module) ?? [];
  if (instance.memory.buffer.byteLength > MAX_IDLE_BYTES || idle.length >= MAX_IDLE_COUNT) return;
  idleByModule.set(module, [...idle, instance]);
}
