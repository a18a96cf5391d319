import type { Match } from "../../../ui/game/match.ts";

/** Pauses a match that is at stake when the player looks away, and asks before the page closes on it. */
export function attachAttention(
  match: Pick<Match, "atStake" | "pause">,
  signal: AbortSignal,
): void {
  function pause({ timeStamp }: Event): void {
    if (match.atStake) match.pause(timeStamp);
  }
  addEventListener("blur", pause, { signal });
  document.addEventListener("visibilitychange", pause, { signal });
  addEventListener("beforeunload", (event) => {
    pause(event);
    if (!match.atStake) return;
    event.preventDefault();
    // Chrome before 119 asks only for this.
    event.returnValue = true;
  }, { signal });
}

/** Keeps the screen on until `signal` aborts, where the browser allows it. */
export async function stayAwake(signal: AbortSignal): Promise<void> {
  // Missing over plain http, and refused on a low battery: the game plays on either way.
  const lock = await navigator.wakeLock?.request("screen").catch(() => undefined);
  if (signal.aborted) lock?.release();
  else signal.addEventListener("abort", () => lock?.release());
}
