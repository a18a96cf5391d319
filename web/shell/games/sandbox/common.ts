import { Slot } from "../../../../core-as/abi/slot.ts";
import type { Core } from "../../../engine/core.ts";
import { sandboxTexts as texts } from "../../texts/en/sandbox.ts";
import type { View } from "../view.ts";

function cellCount(core: Core): number {
  return core.slot(Slot.Width) * core.slot(Slot.Height);
}

/** What the views of small and large boards share. */
export const sandbox: Omit<View, "createPainter"> = {
  texts,
  readouts: [
    { label: () => texts.value.length, value: (core) => core.slot(Slot.Length) },
    {
      label: () => texts.value.toFill,
      value: (core) => cellCount(core) - core.slot(Slot.Length),
      gauge: (core) => core.slot(Slot.Length) / cellCount(core),
    },
  ],
  picture: {
    options: { width: 256, height: 256, foods: 5000 },
    seed: 1,
    inputs: "100.D100.L200.U150.R60.D4.L6.D3.R9.U8.R3.D7.R3.U4.R",
  },
};
