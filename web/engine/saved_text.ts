import { getBOMEncoding } from "@exodus/bytes/encoding-lite.js";

/**
 * A file's text, if it is in UTF-8, or in UTF-16 with a byte order mark. Reading any other would garble
 * its names for good. UTF-16 without the mark passes for UTF-8, but for its zeros.
 */
export function savedText(bytes: Uint8Array): string | undefined {
  try {
    const text = new TextDecoder(getBOMEncoding(bytes) ?? "utf-8", { fatal: true }).decode(bytes);
    return text.includes("\0") ? undefined : text;
  } catch {
    return undefined;
  }
}
