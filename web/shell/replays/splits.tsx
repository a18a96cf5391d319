// PLACEHOLDER
import type { PlayContext } from "../play/context.ts";
export function Splits(_context: PlayContext): null {
  return null;
}
