import { getBOMEncoding } from "@exodus/bytes/encoding-lite.js";
import { CoilError, quote } from "../binding/errors.ts";
import { type Replay, type ReplayLimits, unreadable } from "./format.ts";
import { checkLimits, checkReplay, checkReplaySize } from "./read.ts";

/** A file in UTF-16 that does not say so. The page has its own words for this cause. */
export class UnmarkedUtf16Error extends CoilError {
  constructor() {
    super("replay-unreadable", "replay: it is UTF-16 with no byte order mark; save it as UTF-8");
  }
}

/** Reads a replay file, in UTF-8 or, with a byte order mark, UTF-16. It does not play it. */
export function parseReplay(
  file: string | Uint8Array | ArrayBuffer,
  limits: Partial<ReplayLimits> = {},
): Replay {
  if (file instanceof ArrayBuffer) file = new Uint8Array(file);
  if (ArrayBuffer.isView(file)) {
    file = new Uint8Array(file.buffer, file.byteOffset, file.byteLength);
  } else if (typeof file !== "string") {
    throw unreadable(`the file is ${quote(file)}; it must be text or bytes`);
  }
  limits = checkLimits(limits, arguments.length);
  checkReplaySize(file.length, limits.bytes);
  if (typeof file !== "string") {
    file = new TextDecoder(getBOMEncoding(file) ?? "utf-8").decode(file);
  }
  const text = file.trim();
  if (text.slice(0, 3).includes("{\0")) throw new UnmarkedUtf16Error();
  if (!text) throw unreadable("the file is empty");
  if (!text.startsWith("{")) throw unreadable(`it starts with ${quote(text)}; it must be JSON`);
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch {
    throw unreadable("it is not whole JSON; the file is cut short or damaged");
  }
  return checkReplay(value, limits);
}
