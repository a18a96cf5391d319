import { ModeId } from "../../../core-as/abi/mode.ts";
import { type GameSpec, SNAKE } from "../../engine/binding/spec.ts";

export const rainbow = { ...SNAKE, id: ModeId.Rainbow } as const satisfies GameSpec;
