// In the page, the Wasm is fetched: base64 would compress a third worse.

/** A file name beside the page's scripts, filled in by the build, with `*` for a binary's name. */
declare const WASM_FILE: string;
/** With `*` for a level's id. */
declare const LEVEL_FILE: string;

/** Only the core with vectors is also built for each game. */
export function smallestBinary(whole: string, mode: string): string {
  return whole === "core.vector" ? `${whole}.${mode}` : whole;
}

async function fetchBytes(file: string): Promise<ArrayBuffer> {
  const response = await fetch(new URL(file, import.meta.url));
  if (!response.ok) throw new Error(`${response.url}: ${response.status}`);
  return response.arrayBuffer();
}

// Bytes rather than streaming compilation, which fails where a host gives Wasm the wrong type.
export function loadBinary(name: string): Promise<BufferSource> {
  return fetchBytes(WASM_FILE.replace("*", name));
}

/** A built-in level's text. */
export async function loadLevel(id: string): Promise<string> {
  return new TextDecoder().decode(await fetchBytes(LEVEL_FILE.replace("*", id)));
}
