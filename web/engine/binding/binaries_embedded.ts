// Outside the page, the Wasm travels as modules, which any runtime or bundler can load.

import type { BinaryName } from "./module.ts";

const BASE64: Record<BinaryName, () => Promise<{ default: string }>> = {
  "core.vector": () => import("../../../dist/wasm/core.vector.js"),
  "core.scalar": () => import("../../../dist/wasm/core.scalar.js"),
  "pilot.vector": () => import("../../../dist/pilot/pilot.vector.js"),
  "pilot.scalar": () => import("../../../dist/pilot/pilot.scalar.js"),
};

export async function loadBinary(name: BinaryName): Promise<BufferSource> {
  const { default: base64 } = await BASE64[name]();
  return Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));
}
