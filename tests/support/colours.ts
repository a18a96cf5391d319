import { OpenFieldSlot } from "../../core-as/abi/open_field.ts";
import { Slot } from "../../core-as/abi/slot.ts";

/** The colours of an Orbs or Rainbow snake, head first. */
export function segmentColours(core) {
  const start = core.own(OpenFieldSlot.Colours) / 4;
  return [...core.words.subarray(start, start + core.slot(Slot.Length))];
}
