// Text in an address: a version, the text deflated and in base64url, and an end mark.

import { textTools } from "#text_tools";
import { deflateSync } from "fflate";
import { CoilError } from "../engine/binding/errors.ts";
import { remembering } from "../engine/binding/text_option.ts";
import type { Setup } from "../engine/setup.ts";
import { ownTextOf } from "../scores/own_text.ts";

export const LINK_VERSION = 1;

export interface LinkLimits {
  readonly characters: number;
  /** Of the text, unpacked. */
  readonly bytes: number;
}

/** A level of 1,024² tiles drawn at random packs to 830,000 characters, and Firefox takes 2²⁰. */
export const OPTION_LIMITS: LinkLimits = { characters: 1_000_000, bytes: 2 * 2 ** 20 };

/** Chat programs take a final `-` or `_` for punctuation, and leave it out of the link. */
export const END_MARK = "z";

/** Deflate expands at most 1,032 times, so one piece passes the limit by at most a megabyte. */
const PIECE_BYTES = 1024;

/** Why an address holds no text. What is wrong with the text itself is another `CoilError`. */
export class LinkRefusal extends CoilError {
  constructor(readonly reason: "link-damaged" | "link-newer" | "link-too-long", why: string) {
    super("setup", `link: ${why}`);
  }
}

const damaged = (): LinkRefusal => new LinkRefusal("link-damaged", "it is cut short or damaged");

const tooLong = (limit: string): LinkRefusal =>
  new LinkRefusal("link-too-long", `it is too long; the limit is ${limit}`);

/** `separator` follows the version. */
export function pack(text: string, separator: string): string {
  const bytes = deflateSync(new TextEncoder().encode(text));
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  const data = base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  return `v${LINK_VERSION}${separator}${data}${END_MARK}`;
}

/** Reads what `pack` wrote, or throws a `LinkRefusal`. */
export function unpack(packed: string, limits: LinkLimits): string {
  if (packed.length > limits.characters) throw tooLong(`${limits.characters} characters`);
  const [start, digits] = /^v(\d+)[./]/.exec(packed) ?? [];
  const version = Number(digits);
  if (version > LINK_VERSION) {
    const why = `version ${version} is newer than this Coil, which reads ${LINK_VERSION}`;
    throw new LinkRefusal("link-newer", why);
  }
  if (version !== LINK_VERSION || !packed.endsWith(END_MARK)) throw damaged();
  return inflate(packed.slice(start!.length, -END_MARK.length), limits.bytes);
}

function inflate(data: string, mostBytes: number): string {
  const decoder = new TextDecoder();
  let text = "";
  let unpackedBytes = 0;
  const inflater = new textTools.Inflate((piece) => {
    unpackedBytes += piece.length;
    if (unpackedBytes > mostBytes) throw tooLong(`${mostBytes} bytes, unpacked`);
    text += decoder.decode(piece, { stream: true });
  });
  try {
    const binary = atob(data.replaceAll("-", "+").replaceAll("_", "/"));
    const bytes = Uint8Array.from(binary, (character) => character.charCodeAt(0));
    for (let at = 0; at < bytes.length; at += PIECE_BYTES) {
      inflater.push(bytes.subarray(at, at + PIECE_BYTES), at + PIECE_BYTES >= bytes.length);
    }
  } catch (error) {
    throw error instanceof LinkRefusal ? error : damaged();
  }
  if (!text) throw damaged();
  return text;
}

/** An option's text, such as a level, as a value in a query: `v1.…z`. */
export const packOption: (text: string) => string = remembering((text) => pack(text, "."));

/** The reverse of `packOption`. Any other value, such as a built-in level's id, stays as it is. */
export const unpackOption: (value: string) => string = remembering((value) =>
  /^v\d+\./.test(value) ? unpack(value, OPTION_LIMITS) : value
);

/** The same setup or replay, with any text of its own packed. */
export function withPackedText<Game extends Setup>(game: Game): Game {
  const own = ownTextOf(game);
  return own ? { ...game, options: { ...game.options, [own.name]: packOption(own.text) } } : game;
}

export function withUnpackedText<Game extends Setup>(game: Game): Game {
  const options = Object.entries(game.options).map((
    [name, value],
  ) => [name, typeof value === "string" ? unpackOption(value) : value]);
  return { ...game, options: Object.fromEntries(options) };
}
