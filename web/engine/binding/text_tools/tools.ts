// What only a text of one's own needs, such as a level from a link. Import it as `#text_tools`.

import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";
import { writeLevel } from "../tiles/level.ts";
import { readLevel } from "../tiles/read_level.ts";

export { Inflate } from "fflate";

export function digestOf(text: string): string {
  return bytesToHex(sha256(utf8ToBytes(text)));
}

export function tidyLevel(text: string): string {
  return writeLevel(readLevel(text));
}
