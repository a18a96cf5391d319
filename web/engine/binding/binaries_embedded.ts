// Outside the page, the Wasm travels as modules, which any runtime or bundler can load.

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

export async function loadBinary(name: string): Promise<BufferSource> {
  const { default: base64 } = await BASE64[name]();
  return Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));
}
