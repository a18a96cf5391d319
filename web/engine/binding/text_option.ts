import { textTools } from "#text_tools";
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

const TEXTS_REMEMBERED = 16;

/** A text may be megabytes long, and the same few are checked and spelled again and again. */
export function remembering<Result>(work: (text: string) => Result): (text: string) => Result {
  const results = new Map<string, Result>();
  return (text) => {
    if (!results.has(text)) results.set(text, work(text));
    if (results.size > TEXTS_REMEMBERED) results.delete([...results.keys()][0]);
    return results.get(text)!;
  };
}

/** A game has at most one. In a setup's key, a text stands as its digest. */
export function text(place: number, format: TextFormat): OptionSpec<string> {
  const { maxLength, names } = format;
  const tidy = remembering(format.tidy);
  const digest = remembering((text) => textTools.digestOf(text));
  return {
    place,
    info: { default: names[0], maxLength },
    check(mode, name, value) {
      if (typeof value !== "string" || value.length > maxLength) {
        throw wrongValue(mode, name, value, `text of at most ${maxLength} characters`);
      }
      // A single short word is taken for a mistyped name, not for a text.
      return /^[\w-]{0,40}$/.test(value) ? checkValue(mode, name, value, names) : tidy(value);
    },
    encode: format.toBytes,
    listed: () => names,
    keyOf: (value) => names.includes(value) ? value : digest(value),
  };
}
