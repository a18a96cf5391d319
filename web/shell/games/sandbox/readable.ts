import type { Options } from "../../../engine/options.ts";

/** The longest side at which cells can still be told apart on a small phone. */
const READABLE_SIDE = 48;

export function isReadableWhole({ width, height }: Options): boolean {
  return Math.max(Number(width), Number(height)) <= READABLE_SIDE;
}
