// A replay as text for an address: `v1/`, its JSON deflated and in base64url, and an end mark.

import { deflateSync, Inflate } from "fflate";
import type { Replay } from "../../engine/replay/format.ts";
import { parseReplay } from "../../engine/replay/read.ts";

const VERSION = 1;

/** Browsers take addresses of about twice as many characters. `bytes` is the JSON, unpacked. */
export const LINK_LIMITS = { characters: 500_000, bytes: 2 * 2 ** 20 };

/** Chat programs take a final `-` or `_` for punctuation, and leave it out of the link. */
const END_MARK = "z";

/** Deflate expands at most 1,032 times, so one piece passes the limit by at most a megabyte. */
const PIECE_BYTES = 1024;

type RefusalReason = "link-damaged" | "link-newer" | "link-too-long" | "not-kept";

/** Why an address leads to no replay. What is wrong with a replay itself is a `CoilError`. */
export class ReplayRefusal extends Error {
  override name = "ReplayRefusal";

  constructor(readonly reason: RefusalReason, message: string) {
    super(message);
  }
}

/** Undefined if the replay is too long for a link. */
export function packReplay(replay: Replay): string | undefined {
  const json = JSON.stringify(replay);
  if (json.length > LINK_LIMITS.bytes) return undefined;
  const bytes = deflateSync(new TextEncoder().encode(json));
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  const data = base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  const packed = `v${VERSION}/${data}${END_MARK}`;
  return packed.length <= LINK_LIMITS.characters ? packed : undefined;
}

/** Whether a text means to be a packed replay, of any version. */
export function isPacked(text: string): boolean {
  return /^v\d+\//.test(text);
}

/** Reads what `packReplay` wrote, or throws a `ReplayRefusal` or a `CoilError`. It does not play it. */
export function unpackReplay(packed: string): Replay {
  if (packed.length > LINK_LIMITS.characters) throw tooLong(`${LINK_LIMITS.characters} characters`);
  const version = Number(/^v(\d+)\//.exec(packed)?.[1]);
  if (version > VERSION) {
    const message = `link: version ${version} is newer than this Coil, which reads ${VERSION}`;
    throw new ReplayRefusal("link-newer", message);
  }
  if (version !== VERSION || !packed.endsWith(END_MARK)) throw damaged();
  return parseReplay(inflate(packed.slice(packed.indexOf("/") + 1, -END_MARK.length)));
}

function inflate(data: string): string {
  const decoder = new TextDecoder();
  let json = "";
  let unpackedBytes = 0;
  const inflater = new Inflate((piece) => {
    unpackedBytes += piece.length;
    if (unpackedBytes > LINK_LIMITS.bytes) throw tooLong(`${LINK_LIMITS.bytes} bytes, unpacked`);
    json += decoder.decode(piece, { stream: true });
  });
  try {
    const binary = atob(data.replaceAll("-", "+").replaceAll("_", "/"));
    const bytes = Uint8Array.from(binary, (character) => character.charCodeAt(0));
    for (let at = 0; at < bytes.length; at += PIECE_BYTES) {
      inflater.push(bytes.subarray(at, at + PIECE_BYTES), at + PIECE_BYTES >= bytes.length);
    }
  } catch (error) {
    throw error instanceof ReplayRefusal ? error : damaged();
  }
  if (!json) throw damaged();
  return json;
}

function damaged(): ReplayRefusal {
  return new ReplayRefusal("link-damaged", "link: it is cut short or damaged");
}

function tooLong(limit: string): ReplayRefusal {
  return new ReplayRefusal("link-too-long", `link: it is too long; the limit is ${limit}`);
}
