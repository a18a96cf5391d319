// Reads the links that `packReplay` writes.

import type { Replay } from "../../engine/replay/format.ts";
import { parseReplay } from "../../engine/replay/parse.ts";
import { LINK_LIMITS } from "../../ui/packed_replay.ts";
import { unpack } from "../../ui/packed_text.ts";

/** An address names a replay that is on another device, or was deleted. */
export class NotKeptError extends Error {
  override name = "NotKeptError";
  override message = "replay: this browser has none of that id";
}

/** Whether a text means to be a packed replay, of any version. */
export function isPacked(text: string): boolean {
  return /^v\d+\//.test(text);
}

/** Reads what `packReplay` wrote, or throws a `CoilError`. It does not play it. */
export function unpackReplay(packed: string): Replay {
  return parseReplay(unpack(packed, LINK_LIMITS));
}
