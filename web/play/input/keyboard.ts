import type { Live } from "../live.ts";
import type { Match } from "../match.ts";
import { actionsOf, bindings } from "./bindings.ts";
import { perform } from "./perform.ts";

const SCROLLING_KEYS = /^(Arrow|Space$)/;

/** Whether a key belongs to the page rather than to the game. */
export function isForPage(event: KeyboardEvent, live: Live): boolean {
  const target = event.target as Element;
  if (event.ctrlKey || event.metaKey || event.altKey || event.defaultPrevented) return true;
  if (document.querySelector("dialog[open]") || target.closest?.("input, select, textarea")) {
    return true;
  }
  const activates = event.key === "Enter" || (event.key === " " && live.phase.value !== "playing");
  return activates && !!target.closest?.("button, a, summary");
}

/** Lets the keys play a match until `signal` aborts. */
export function attachKeyboard(match: Match, openHelp: () => void, signal: AbortSignal): void {
  const actions = actionsOf(match.controls).filter((action) =>
    action !== "mute" && action !== "zoom"
  );

  addEventListener("keydown", (event) => {
    if (isForPage(event, match)) return;
    const { code, timeStamp } = event;
    const action = actions.find((each) => bindings.value[each].includes(code));
    if (action || SCROLLING_KEYS.test(code)) event.preventDefault();
    // A held key does not repeat, but one held through a pause takes hold again.
    if (event.repeat && !(action === match.controls.holdAction && match.inProgress)) return;
    if (action === "help") openHelp();
    else if (action) perform(match, action, code, timeStamp);
    else if (code === "Escape") match.pause(timeStamp);
  }, { signal });

  addEventListener("keyup", ({ code, timeStamp }) => match.release(code, timeStamp), { signal });
}
