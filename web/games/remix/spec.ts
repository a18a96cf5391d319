import { ModeId } from "../../../core-as/abi/mode.ts";
import { RemixOption } from "../../../core-as/games/remix/abi.ts";
import { choice, flagSet } from "../../engine/binding/options.ts";
import { type GameSpec, SNAKE } from "../../engine/binding/spec.ts";
import { tileState } from "../../engine/binding/tiles/state.ts";
import { TWISTS } from "../../engine/binding/tiles/symbols.ts";

export const remix = {
  ...SNAKE,
  id: ModeId.Remix,
  options: {
    twists: flagSet(RemixOption.Twists, TWISTS),
    size: choice(RemixOption.Size, ["small", "medium", "large"], "medium"),
    speed: choice(RemixOption.Speed, ["slow", "normal", "fast"], "normal"),
    foods: choice(RemixOption.Foods, [1, 3, 5], 1),
  },
  isCasual: ({ twists }) => String(twists).includes("calm"),
  readState: tileState,
} as const satisfies GameSpec;
