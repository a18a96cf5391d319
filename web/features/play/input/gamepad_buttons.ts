// A gamepad's buttons play the game on screen, or else work the menus.

import { type Heading, HEADINGS } from "../../../engine/binding/inputs.ts";
import type { Match } from "../../../ui/game/match.ts";
import { HOME_LINK } from "../../../ui/links.ts";
import { otherPlay, type PlayContext, playOnScreen } from "../context.ts";
import { focusedControl, focusNeighbour, focusTowards, openDialog } from "./gamepad_focus.ts";
import { type PadButton, watchGamepads } from "./gamepads.ts";
import { perform } from "./keyboard.ts";

/** A press this soon after the end was meant for the game, and must not sweep its result away. */
export const LATE_PRESS_MS = 600;

const PAUSING_BUTTONS: readonly PadButton[] = ["back", "previous", "next"];
/** Up and down hold only where they do not steer. */
const HOLDING_BUTTONS: readonly PadButton[] = ["confirm", "hold", "up", "down"];

function hasJustEnded(match: Match): boolean {
  const ending = match.ending.value;
  return !!ending && Date.now() - ending.playedAtMs! < LATE_PRESS_MS;
}

function isHeading(button: PadButton): button is Heading {
  return HEADINGS.includes(button as Heading);
}

/** What the buttons do while the game, not a menu, has them. Returns false for one that does nothing. */
function drive(match: Match, button: PadButton, holder: string, atMs: number): boolean {
  if (isHeading(button) && match.controls.steers) {
    match.steer(match.fromScreen(button), atMs, holder);
  } else if (button === "confirm" && match.phase.value === "ready") match.play(atMs);
  else if (HOLDING_BUTTONS.includes(button)) match.hold(holder, atMs);
  else return false;
  return true;
}

/** Returns false for a press that is meant for the menus. */
function play(
  { match, sheet }: Pick<PlayContext, "match" | "sheet">,
  button: PadButton,
  holder: string,
  atMs: number,
): boolean {
  const hasControls = match.running || (match.phase.value === "ready" && !focusedControl());
  if (button === "start" || button === "restart") perform(match, button, holder, atMs);
  else if (button === "help") sheet.value = "help";
  else if (hasJustEnded(match)) return true;
  else if (match.running && PAUSING_BUTTONS.includes(button)) match.pause(atMs);
  else if (button === "back" && match.abandoned.value) match.undoRestart();
  else if (hasControls) return drive(match, button, holder, atMs);
  else if (button === "confirm" && !focusedControl()) perform(match, "start", holder, atMs);
  else {
    // In a pause it works the menus, but counts in the game too if it is held until the pause ends.
    if (match.atStake && match.playedBy === "you" && button !== "confirm") {
      drive(match, button, holder, atMs);
    }
    return false;
  }
  return true;
}

function workMenus(button: PadButton): void {
  if (isHeading(button)) focusTowards(button);
  else if (button === "previous" || button === "next") focusNeighbour(button === "next" ? 1 : -1);
  else if (button === "confirm") focusedControl()?.click();
  else if (button === "back") {
    const dialog = openDialog();
    if (dialog) dialog.dispatchEvent(new Event("cancel"));
    else location.hash = HOME_LINK;
  }
}

export function startGamepads(): void {
  // For the styles, which then show the focus ring.
  document.documentElement.dataset.gamepad = "";
  watchGamepads({
    onPress(button, holder, atMs, pad): void {
      if (!openDialog() && otherPlay.value?.press(button, holder, atMs, pad)) return;
      const context = playOnScreen.value;
      if (!context || openDialog() || !play(context, button, holder, atMs)) workMenus(button);
    },
    onRelease: (holder, atMs) =>
      (otherPlay.value ?? playOnScreen.value?.match)?.release(holder, atMs),
    onUnplugged: (atMs) => playOnScreen.value?.match.pause(atMs),
  });
}
