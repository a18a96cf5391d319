// In the page, the Wasm is fetched: base64 would compress a third worse.

/** File names beside the page's scripts, filled in by the build. */
declare const WASM_FILES: Record<string, string>;

export function smallestBinary(whole: string, mode: string): string {
  return `${whole}.${mode}` in WASM_FILES ? `${whole}.${mode}` : whole;
}

// Bytes rather than streaming compilation, which fails where a host gives Wasm the wrong type.
export async function loadBinary(name: string): Promise<BufferSource> {
  const response = await fetch(new URL(WASM_FILES[name], import.meta.url));
  if (!response.ok) throw new Error(`${response.url}: ${response.status}`);
  return response.arrayBuffer();
}
