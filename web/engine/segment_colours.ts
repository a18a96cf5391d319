import { OpenFieldSlot } from "../../core-as/abi/open_field.ts";
import { Slot } from "../../core-as/abi/slot.ts";
import type { Core } from "./core.ts";

/** A view of the colours of an Orbs or Rainbow snake, as 0xRRGGBB, head first. */
export function segmentColours(core: Core): Int32Array {
  const start = core.own(OpenFieldSlot.Colours) / 4;
  return core.words.subarray(start, start + core.slot(Slot.Length));
}
