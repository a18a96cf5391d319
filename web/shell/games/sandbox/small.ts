import { SmallSandboxPainter } from "../../../draw/games/sandbox/small_painter.ts";
import type { View } from "../view.ts";
import { sandbox } from "./common.ts";

export const view: View = { ...sandbox, createPainter: (core) => new SmallSandboxPainter(core) };
