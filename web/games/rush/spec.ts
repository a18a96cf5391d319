import { ModeId } from "../../../core-as/abi/mode.ts";
import { RushOption } from "../../../core-as/games/rush/abi.ts";
import { choice } from "../../engine/binding/options.ts";
import { type GameSpec, SNAKE } from "../../engine/binding/spec.ts";

export const rush = {
  ...SNAKE,
  id: ModeId.Rush,
  options: { size: choice(RushOption.Size, ["small", "medium", "large"], "small") },
} as const satisfies GameSpec;
