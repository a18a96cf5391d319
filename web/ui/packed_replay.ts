// A replay as text for an address: its JSON, packed, with a slash after the version.

import type { Replay } from "../engine/replay/format.ts";
import { type LinkLimits, pack } from "./packed_text.ts";

/** Browsers take addresses of about twice as many characters. */
export const LINK_LIMITS: LinkLimits = { characters: 500_000, bytes: 2 * 2 ** 20 };

/** Undefined if the replay is too long for a link. */
export function packReplay(replay: Replay): string | undefined {
  const json = JSON.stringify(replay);
  if (json.length > LINK_LIMITS.bytes) return undefined;
  const packed = pack(json, "/");
  return packed.length <= LINK_LIMITS.characters ? packed : undefined;
}
