import type { Live } from "../game/live.ts";
import { bindings } from "./bindings.ts";

/** These work in replays too, so the part that each belongs to listens for its key. */
export type ViewingAction = "mute" | "zoom";

/** Calls `onPress` for an action's keys until `signal` aborts, ahead of any other use of them. */
export function attachViewingKey(
  action: ViewingAction,
  live: Live,
  onPress: () => void,
  signal: AbortSignal,
): void {
  document.addEventListener("keydown", (event) => {
    if (event.repeat || !bindings.value[action].includes(event.code) || isForPage(event, live)) {
      return;
    }
    event.preventDefault();
    onPress();
  }, { signal, capture: true });
}

/** A menu or a slider needs only these, so the others still reach the game. */
const CHOOSING_KEYS = /^(Arrow|Page|(Home|End|Enter|Escape| )$)/;

/** Whether a key belongs to the page rather than to the game. */
export function isForPage(event: KeyboardEvent, live: Live): boolean {
  // Where a shadow root holds it, `event.target` is only that root's host.
  const target = (event.composedPath()[0] ?? event.target) as Element;
  if (event.ctrlKey || event.metaKey || event.altKey || event.defaultPrevented) return true;
  if (document.querySelector("dialog[open]")) return true;
  if (target.closest?.("select, input[type=range]")) return CHOOSING_KEYS.test(event.key);
  if (target.closest?.("input, textarea, [contenteditable]")) return true;
  const activates = event.key === "Enter" || (event.key === " " && live.phase.value !== "playing");
  return activates && !!target.closest?.("button, a, summary");
}
