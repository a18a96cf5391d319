import { ModeId } from "../../../core-as/abi/mode.ts";
import { type GameSpec, SNAKE } from "../../engine/binding/spec.ts";

export const orbs = { ...SNAKE, id: ModeId.Orbs } as const satisfies GameSpec;
