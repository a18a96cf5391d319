import { SmallSandboxPainter } from "../../../draw/games/sandbox_small.ts";
import type { View } from "../view.ts";
import { sandbox } from "./common.ts";

export const view: View = { ...sandbox, createPainter: (core) => new SmallSandboxPainter(core) };
