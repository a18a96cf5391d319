import { ModeId } from "../../../core-as/abi/mode.ts";
import { SandboxOption } from "../../../core-as/games/sandbox/abi.ts";
import { flag, range } from "../../engine/binding/options.ts";
import { type GameSpec, MAX_SIDE, SNAKE } from "../../engine/binding/spec.ts";

export const sandbox = {
  ...SNAKE,
  id: ModeId.Sandbox,
  options: {
    width: range(SandboxOption.Width, 4, MAX_SIDE, 30),
    height: range(SandboxOption.Height, 4, MAX_SIDE, 30),
    foods: range(
      SandboxOption.Foods,
      1,
      MAX_SIDE ** 2 / 4,
      1,
      ({ width, height }) => width * height >> 2,
    ),
    walls: flag(SandboxOption.Walls, true),
    ms: range(SandboxOption.IntervalMs, 1, 1000, 100),
  },
  presets: [
    { width: 12, height: 12, foods: 1, ms: 140 },
    { width: 30, height: 30, foods: 1, ms: 100 },
    { width: 128, height: 128, foods: 64, ms: 70 },
    { width: 1024, height: 1024, foods: 65_536, ms: 70 },
  ],
} as const satisfies GameSpec;
