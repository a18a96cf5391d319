import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";
import { checkValue, wrongValue } from "./checks.ts";
import type { OptionSpec } from "./options.ts";

/** A kind of text, such as a level, that the core is given as bytes. */
export interface TextFormat {
  readonly maxLength: number;
  /** Short names that stand for built-in texts. The first is the default. */
  readonly names: readonly string[];
  /** The one spelling of a text that is no name. Throws a `CoilError` if it has a fault. */
  tidy(text: string): string;
  /** Takes a name or a tidy text. */
  toBytes(text: string): Promise<Uint8Array>;
}

/** A text may be megabytes long, and the same one is checked and spelled again and again. */
function rememberingLast(work: (text: string) => string): (text: string) => string {
  let last: [text: string, result: string] | undefined;
  return (text) => (last = last?.[0] === text ? last : [text, work(text)])[1];
}

/** A game has at most one. In a setup's key, a text stands as its digest. */
export function text(place: number, format: TextFormat): OptionSpec<string> {
  const { maxLength, names } = format;
  const tidy = rememberingLast(format.tidy);
  const digest = rememberingLast((text) => bytesToHex(sha256(utf8ToBytes(text))));
  return {
    place,
    info: { default: names[0], maxLength },
    check(mode, name, value) {
      if (typeof value !== "string" || value.length > maxLength) {
        throw wrongValue(mode, name, value, `text of at most ${maxLength} characters`);
      }
      // One short word was meant for a name.
      return /^[\w-]{0,40}$/.test(value) ? checkValue(mode, name, value, names) : tidy(value);
    },
    encode: format.toBytes,
    listed: () => names,
    keyOf: (value) => names.includes(value) ? value : digest(value),
  };
}
