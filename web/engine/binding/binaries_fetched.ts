// In the page, the Wasm is fetched: base64 would compress a third worse.

/** File names beside the page's scripts, filled in by the build. */
declare const WASM_FILES: Record<string, string>;
/** With `*` for a level's id. */
declare const LEVEL_FILE: string;

export function smallestBinary(whole: string, mode: string): string {
  return `${whole}.${mode}` in WASM_FILES ? `${whole}.${mode}` : whole;
}

async function fetchBytes(file: string): Promise<ArrayBuffer> {
  const response = await fetch(new URL(file, import.meta.url));
  if (!response.ok) throw new Error(`${response.url}: ${response.status}`);
  return response.arrayBuffer();
}

// Bytes rather than streaming compilation, which fails where a host gives Wasm the wrong type.
export function loadBinary(name: string): Promise<BufferSource> {
  return fetchBytes(WASM_FILES[name]);
}

/** A built-in level's text. */
export async function loadLevel(id: string): Promise<string> {
  return new TextDecoder().decode(await fetchBytes(LEVEL_FILE.replace("*", id)));
}
