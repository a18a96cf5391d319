// Reads the links that `packReplay` writes.

import { Inflate } from "fflate";
import type { Replay } from "../../engine/replay/format.ts";
import { parseReplay } from "../../engine/replay/read.ts";
import { END_MARK, LINK_LIMITS, LINK_VERSION } from "../../ui/packed_replay.ts";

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

/** Whether a text means to be a packed replay, of any version. */
export function isPacked(text: string): boolean {
  return /^v\d+\//.test(text);
}

/** Reads what `packReplay` wrote, or throws a `ReplayRefusal` or a `CoilError`. It does not play it. */
export function unpackReplay(packed: string): Replay {
  if (packed.length > LINK_LIMITS.characters) throw tooLong(`${LINK_LIMITS.characters} characters`);
  const version = Number(/^v(\d+)\//.exec(packed)?.[1]);
  if (version > LINK_VERSION) {
    const message = `link: version ${version} is newer than this Coil, which reads ${LINK_VERSION}`;
    throw new ReplayRefusal("link-newer", message);
  }
  if (version !== LINK_VERSION || !packed.endsWith(END_MARK)) throw damaged();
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
