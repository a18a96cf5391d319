// PLACEHOLDER
import type { PlayContext } from "../play/context.ts";
export function Keeper(_context: PlayContext): null {
  return null;
}
