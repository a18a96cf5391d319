// Databases keep these, so their spelling must never change.

import { createHash } from "node:crypto";
import { foldName } from "../scores/names.ts";

export function digestOf(text: string): string {
  return createHash("sha256").update(text).digest("base64url");
}

/** Equal for names that look the same. It is short, as each of a name's placings holds it. */
export function nameKeyOf(name: string): string {
  return digestOf(foldName(name)).slice(0, 16);
}
