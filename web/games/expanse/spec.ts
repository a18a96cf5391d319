import { ModeId } from "../../../core-as/abi/mode.ts";
import { ExpanseOption } from "../../../core-as/games/expanse/abi.ts";
import { choice, range } from "../../engine/binding/options.ts";
import { type GameSpec, MAX_SIDE, SNAKE } from "../../engine/binding/spec.ts";
import { worldState } from "../../engine/binding/world_state.ts";

export const expanse = {
  ...SNAKE,
  id: ModeId.Expanse,
  options: {
    size: range(ExpanseOption.Size, 64, MAX_SIDE, 1024),
    terrain: choice(ExpanseOption.Terrain, ["open", "rocks", "labyrinth"], "rocks"),
  },
  presets: [{ size: 256 }, { size: 1024 }, { size: 4096 }],
  readState: worldState,
} as const satisfies GameSpec;
