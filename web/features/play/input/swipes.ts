import type { Heading } from "../../../engine/binding/inputs.ts";
import type { Match } from "../../../ui/game/match.ts";
import { attachLifts } from "./lifts.ts";

/** A finger must travel this far, and this much more one way than the other, to steer. */
const SWIPE_PX = 14;
const CLEAR_LEAD = 1.3;
/** A press this soon after a tap boosts for as long as it stays down. */
const DOUBLE_TAP_MS = 300;

/** What fingers play: a match, or one seat of it. */
interface Swiped extends Pick<Match, "phase" | "fromScreen" | "hold" | "release"> {
  readonly controls: { readonly steers: boolean };
  steer(heading: Heading, atMs: number, holder: string): void;
}

interface Finger {
  x: number;
  y: number;
  heading?: Heading;
}

function headingOf(dx: number, dy: number): Heading | undefined {
  const [across, along] = [Math.abs(dx), Math.abs(dy)];
  if (Math.max(across, along) < Math.max(SWIPE_PX, CLEAR_LEAD * Math.min(across, along))) return;
  return across > along ? (dx > 0 ? "right" : "left") : (dy > 0 ? "down" : "up");
}

/**
 * Lets fingers on `area` play a match until `signal` aborts. Swipes steer, and chain without lifting.
 * Any press thrusts. A second finger boosts, as does the same one pressed again right after a tap.
 * `isOwn` picks the presses that count, where players share the area.
 */
export function attachSwipes(
  match: Swiped,
  area: HTMLElement,
  signal: AbortSignal,
  isOwn = (_press: PointerEvent): boolean => true,
): void {
  const fingers = new Map<number, Finger>();
  let lastTapMs = -Infinity;

  area.addEventListener("pointerdown", (event) => {
    const { target, button, pointerId, clientX, clientY, timeStamp } = event;
    if (button !== 0 || !isOwn(event)) return;
    if ((target as Element).closest("button, a, input, dialog, .panel, .dock")) return;
    // Inside another site's frame, this is what brings the keys here.
    area.focus();
    const boosts = fingers.size > 0 || timeStamp - lastTapMs < DOUBLE_TAP_MS;
    fingers.set(pointerId, { x: clientX, y: clientY });
    if (boosts || !match.controls.steers) match.hold(`finger ${pointerId}`, timeStamp);
  }, { signal });

  addEventListener("pointermove", ({ pointerId, clientX: x, clientY: y, timeStamp }) => {
    const finger = fingers.get(pointerId);
    const heading = finger && headingOf(x - finger.x, y - finger.y);
    if (!heading) return;
    // One long stroke is one press: repeating it would make early steps in Classic.
    if (heading !== finger.heading) {
      match.steer(match.fromScreen(heading), timeStamp, `finger ${pointerId}`);
    }
    fingers.set(pointerId, { x, y, heading });
  }, { signal });

  // A long press is thrust or boost, never a menu.
  area.addEventListener("contextmenu", (event) => {
    if (fingers.size > 0 || match.phase.value === "playing") event.preventDefault();
  }, { signal });

  attachLifts(fingers, (pointerId, atMs) => {
    if (!fingers.get(pointerId)!.heading) lastTapMs = atMs;
    fingers.delete(pointerId);
    match.release(`finger ${pointerId}`, atMs);
  }, signal);
}
