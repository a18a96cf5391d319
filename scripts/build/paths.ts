import { join } from "node:path";

/** An absolute path in the checkout. */
export function inProject(...parts: string[]): string {
  return join(import.meta.dirname!, "..", "..", ...parts);
}
