import type { Live } from "./live.ts";

let shown: Live | undefined;

/** For tests and overlays: a copy of the state of the game on screen, or null unless there is a whole one. */
function state(): object | null {
  if (!shown?.round.peek() || shown.progress.peek() !== undefined) return null;
  return { ...shown.game.state(), phase: shown.phase.peek() };
}

Object.assign(globalThis, { coil: Object.freeze({ state }) });

/** Makes `coil.state()` answer for this game until `signal` aborts. */
export function exposeState(live: Live, signal: AbortSignal): void {
  shown = live;
  signal.addEventListener("abort", () => {
    if (shown === live) shown = undefined;
  });
}
