// PLACEHOLDER
import type { PlayContext } from "../play/context.ts";
export function ResultActions(_context: PlayContext): null {
  return null;
}
