import type { VNode } from "preact";
import { timerShown } from "../../../play/replays/splits.ts";
import type { PlayContext } from "../play/context.ts";
import { Timer } from "./timer.tsx";

export function Splits(context: PlayContext): VNode | null {
  return timerShown.value ? <Timer {...context} /> : null;
}
