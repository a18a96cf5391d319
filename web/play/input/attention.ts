import type { Match } from "../match.ts";

/** Pauses a match that is at stake when the player looks away, and asks before the page closes on it. */
export function attachAttention(match: Match, signal: AbortSignal): void {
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
