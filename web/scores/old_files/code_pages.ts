import type { Encoding } from "./types.ts";

export const NAME_BYTES = 15;

/** What decoders make of the bytes that a code page leaves undefined. */
const UNDEFINED_BYTE = /[\u0080-\u009f]/;

/** A name of Classic's without a last half character, or nothing if it is not in this encoding. */
export function decodeName(bytes: Uint8Array, encoding: Encoding): string | undefined {
  if (encoding.startsWith("utf-16")) return undefined;
  // Only a name that fills its field, but for a closing zero, can have been cut.
  const mayBeCut = bytes.length >= NAME_BYTES - 1;
  try {
    // In a stream, an unfinished character is held back instead of being an error.
    const name = new TextDecoder(encoding, { fatal: true }).decode(bytes, { stream: mayBeCut });
    return UNDEFINED_BYTE.test(name) ? undefined : name.trim();
  } catch {
    return undefined;
  }
}

/** Byte patterns of everyday writing: the first level of hanzi, or a few accents within a word. */
const USUAL: Partial<Record<Encoding, RegExp>> = {
  "gbk": /[\xb0-\xd7][\xa1-\xfe]/g,
  "big5": /[\xa4-\xc6][\x40-\x7e\xa1-\xfe]/g,
  "windows-1252": /(^|[^\x80-\xff])[\x8a\x8c\x8e\x92\x9a\x9c\x9e\xc0-\xff]{1,2}(?![\x80-\xff])/gi,
  "utf-8": /[\xc2-\xf4][\x80-\xbf]+/g,
};

const countHighBytes = (text: string): number => text.replace(/[^\x80-\xff]/g, "").length;

/** The share, 0 to 1, of the names' non-ASCII bytes that are everyday writing in this encoding. */
export function usualShare(names: Uint8Array[], encoding: Encoding): number {
  const texts = names.map((name) => String.fromCharCode(...name));
  // Accents alone make no word.
  const usual = texts.filter((text) => encoding !== "windows-1252" || /[a-z]/i.test(text))
    .flatMap((text) => text.match(USUAL[encoding]!) ?? []);
  return countHighBytes(usual.join("")) / countHighBytes(texts.join(""));
}
