import type { ReadonlySignal } from "@preact/signals";
import { useReading } from "../hooks.ts";
import type { Live } from "./live.ts";

/** Changes with a game, but during play only every so many steps: each change of a figure costs a layout. */
export function useEverySteps(live: Live, everySteps?: number): ReadonlySignal<unknown> {
  return useReading(
    live.changes,
    () =>
      everySteps && live.phase.value === "playing"
        ? `beat ${Math.floor(live.game.steps / everySteps)}`
        : live.changes.value,
  );
}
