import { type Heading, HEADINGS } from "../../../engine/binding/inputs.ts";
import { LATE_PRESS_MS, otherPlay, type PadButton } from "../../play/mod.ts";
import type { Players } from "./players.ts";

/** Lets each gamepad play a seat, until `signal` aborts. Between rounds, those that have joined work the menus. */
export function attachPads(players: Players, openHelp: () => void, signal: AbortSignal): void {
  const { match } = players;
  let endedAtMs = -Infinity;
  const stopWatching = match.phase.subscribe((phase) => {
    if (phase === "over") endedAtMs = performance.now();
  });

  function press(button: PadButton, holder: string, atMs: number, pad: number): boolean {
    const device = `gamepad ${pad}` as const;
    if (button === "start") match.togglePause(atMs);
    else if (match.running) {
      if (HEADINGS.includes(button as Heading)) players.steer(device, button as Heading, atMs);
      else if (button === "confirm" || button === "hold") players.hold(device, holder, atMs);
      else if (button === "back") match.pause(atMs);
    } else if (atMs - endedAtMs < LATE_PRESS_MS) return true;
    else if (button === "help") openHelp();
    else if (match.phase.value === "ready" && button !== "back" && !players.has(device)) {
      players.join(device);
    } else if (button === "confirm" && !document.activeElement?.matches("a, button")) {
      match.play(atMs);
    } else return false;
    return true;
  }

  otherPlay.value = { live: match, press, release: (holder, atMs) => match.release(holder, atMs) };
  addEventListener("gamepaddisconnected", ({ gamepad, timeStamp }) => {
    if (players.has(`gamepad ${gamepad.index}`)) match.pause(timeStamp);
  }, { signal });
  signal.addEventListener("abort", () => {
    stopWatching();
    if (otherPlay.peek()?.live === match) otherPlay.value = undefined;
  });
}
