// A replay as text for an address: `v1/`, its JSON deflated and in base64url, and an end mark.

import { deflateSync } from "fflate";
import type { Replay } from "../engine/replay/format.ts";

export const LINK_VERSION = 1;

/** Browsers take addresses of about twice as many characters. `bytes` is the JSON, unpacked. */
export const LINK_LIMITS = { characters: 500_000, bytes: 2 * 2 ** 20 };

/** Chat programs take a final `-` or `_` for punctuation, and leave it out of the link. */
export const END_MARK = "z";

/** Undefined if the replay is too long for a link. */
export function packReplay(replay: Replay): string | undefined {
  const json = JSON.stringify(replay);
  if (json.length > LINK_LIMITS.bytes) return undefined;
  const bytes = deflateSync(new TextEncoder().encode(json));
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  const data = base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  const packed = `v${LINK_VERSION}/${data}${END_MARK}`;
  return packed.length <= LINK_LIMITS.characters ? packed : undefined;
}
