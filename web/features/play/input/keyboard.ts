import type { Match } from "../../../ui/game/match.ts";
import { type Action, actionsOf, bindings, isDirection } from "../../../ui/keys/bindings.ts";
import { isForPage, type ViewingAction } from "../../../ui/keys/viewing_key.ts";
import { playOnScreen } from "../context.ts";

const SCROLLING_KEYS = /^(Arrow|Space$)/;

/** Whether the last key to steer or thrust prints something, as W does and an arrow does not. */
export let steersByLetters = false;

/** A held key does not repeat, but one held through a pause takes hold again. */
function takesHoldAgain(match: Match, action: Action): boolean {
  if (!isDirection(action)) return action === match.controls.holdAction && match.inProgress;
  return match.atStake && !match.running;
}

/** Does what a key, a pad's button or the like stands for. `source` names that key. */
export function perform(
  match: Match,
  action: Exclude<Action, "help" | ViewingAction>,
  source: string,
  atMs: number,
): void {
  if (isDirection(action)) match.steer(match.fromScreen(action), atMs, source);
  else if (action === "thrust" || action === "boost") match.hold(source, atMs);
  else if (action === "undo") match.undoRestart();
  else if (action === "restart") match.restart();
  else if (action === "start" && match.phase.value === "over") {
    if (!playOnScreen.peek()?.leadOn?.()) match.restart();
  } else if (action === "start" || match.inProgress) match.togglePause(atMs);
}

/** Lets the keys play a match until `signal` aborts. */
export function attachKeyboard(match: Match, openHelp: () => void, signal: AbortSignal): void {
  const actions = actionsOf(match.controls).filter((action) =>
    action !== "mute" && action !== "zoom"
  );
  const down = new Set<string>();

  addEventListener("keydown", (event) => {
    if (isForPage(event, match)) return;
    const { code, timeStamp } = event;
    const action = actions.find((each) => bindings.value[each].includes(code));
    if (action || SCROLLING_KEYS.test(code)) event.preventDefault();
    if (event.repeat && !(action && takesHoldAgain(match, action))) return;
    down.add(code);
    if (action && (isDirection(action) || action === "thrust") && match.phase.value !== "over") {
      steersByLetters = /^\S$/u.test(event.key);
    }
    if (action === "help") openHelp();
    else if (action) perform(match, action, code, timeStamp);
    else if (code === "Escape") match.pause(timeStamp);
  }, { signal });

  attachKeyReleases(down, (code, atMs) => match.release(code, atMs), signal);
}

/** Takes each key out of `down` and calls `release` once it is up, until `signal` aborts. */
export function attachKeyReleases(
  down: Set<string>,
  release: (code: string, atMs: number) => void,
  signal: AbortSignal,
): void {
  for (const type of ["keydown", "keyup", "contextmenu", "pointermove", "pointerdown"] as const) {
    addEventListener(type, (event) => {
      for (const code of down) {
        if (!mayBeUp(code, event)) continue;
        down.delete(code);
        release(code, event.timeStamp);
      }
    }, { signal, capture: true });
  }
}

/** Whether an event says that a key is up, or that the system may keep its release from the page. */
function mayBeUp(code: string, event: KeyboardEvent | MouseEvent): boolean {
  const { type, metaKey, shiftKey } = event;
  // macOS sends no release while Command is down, nor does any system while a menu is open.
  if (metaKey || type === "contextmenu") return true;
  // Of two Shift keys, Windows reports only the last release.
  if (code.startsWith("Shift") && !shiftKey) return true;
  return type === "keyup" && "code" in event && (event.code === code || event.key === "Meta");
}
