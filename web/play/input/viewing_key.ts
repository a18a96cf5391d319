import type { Live } from "../live.ts";
import { bindings, type ViewingAction } from "./bindings.ts";
import { isForPage } from "./keyboard.ts";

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
