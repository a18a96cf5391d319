import type { Match } from "../match.ts";

/** Pauses a match when the player looks away, and asks before the page closes on it. */
export function attachAttention(match: Match, signal: AbortSignal): void {
  const pause = ({ timeStamp }: Event): void => match.pause(timeStamp);
  addEventListener("blur", pause, { signal });
  document.addEventListener("visibilitychange", pause, { signal });
  addEventListener("beforeunload", (event) => {
    pause(event);
    if (!match.inProgress) return;
    event.preventDefault();
    // Chrome before 119 asks only for this.
    event.returnValue = true;
  }, { signal });
}
