// Outside the page, the Wasm and the levels travel as modules, which any runtime or bundler can load.

import { inflateSync, strFromU8 } from "fflate";

const BASE64: Record<string, () => Promise<{ default: string }>> = {
  "core.vector": () => import("../../../dist/wasm/core.vector.js"),
  "core.scalar": () => import("../../../dist/wasm/core.scalar.js"),
  "pilot.vector": () => import("../../../dist/pilot/pilot.vector.js"),
  "pilot.scalar": () => import("../../../dist/pilot/pilot.scalar.js"),
};

/** The library has no binaries of single games. */
export function smallestBinary(whole: string, _mode: string): string {
  return whole;
}

function bytesOf(base64: string): Uint8Array<ArrayBuffer> {
  return Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));
}

export async function loadBinary(name: string): Promise<BufferSource> {
  return bytesOf((await BASE64[name]()).default);
}

/** A built-in level's text. */
export async function loadLevel(id: string): Promise<string> {
  const levels: Record<string, string> = (await import("../../../dist/levels/levels.js")).default;
  return strFromU8(inflateSync(bytesOf(levels[id])));
}
