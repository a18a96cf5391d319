import { ModeId } from "../../../core-as/abi/mode.ts";
import { ClassicOption } from "../../../core-as/games/classic/abi.ts";
import { flag, range } from "../../engine/binding/options.ts";
import { type GameSpec, SNAKE } from "../../engine/binding/spec.ts";

export const classic = {
  ...SNAKE,
  id: ModeId.Classic,
  policy: "instant",
  options: { level: range(ClassicOption.Level, 1, 9, 6), walls: flag(ClassicOption.Walls, false) },
} as const satisfies GameSpec;
