/** The encoding that a file's byte order mark, or the zero bytes of ASCII in UTF-16, give away. */
export function unicodeEncodingOf(bytes: Uint8Array): "utf-8" | "utf-16le" | "utf-16be" {
  const [first, second] = bytes;
  if ((first === 0xff && second === 0xfe) || (first > 0 && second === 0)) return "utf-16le";
  if ((first === 0xfe && second === 0xff) || (first === 0 && second > 0)) return "utf-16be";
  return "utf-8";
}

/** A file's text, without its byte order mark. */
export function decodeUnicode(bytes: Uint8Array): string {
  return new TextDecoder(unicodeEncodingOf(bytes)).decode(bytes);
}
