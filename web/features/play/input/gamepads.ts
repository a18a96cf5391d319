import type { Heading } from "../../../engine/binding/inputs.ts";

/** By index in the standard layout. */
const BUTTONS = {
  0: "confirm",
  1: "back",
  2: "hold",
  3: "restart",
  4: "previous",
  5: "next",
  6: "hold",
  7: "hold",
  8: "help",
  9: "start",
  12: "up",
  13: "down",
  14: "left",
  15: "right",
} as const;

export type PadButton = (typeof BUTTONS)[keyof typeof BUTTONS];

const STICK_THRESHOLD = 0.5;
/** A stick held near a diagonal keeps its direction until the other axis leads by this much. */
const STICK_LOYALTY = 1.3;
/** Pads send no events, and a frame is too long to wait at the fastest levels. */
const POLL_MS = 8;

function stickHeading(
  [x = 0, y = 0]: readonly number[],
  before: Set<PadButton>,
): Heading | undefined {
  if (Math.hypot(x, y) < STICK_THRESHOLD) return;
  const [across, along]: Heading[] = [x > 0 ? "right" : "left", y > 0 ? "down" : "up"];
  const pull = (value: number, heading: Heading): number =>
    Math.abs(value) * (before.has(heading) ? STICK_LOYALTY : 1);
  return pull(x, across) > pull(y, along) ? across : along;
}

function buttonsDown({ axes, buttons }: Gamepad, before: Set<PadButton>): Set<PadButton> {
  const pressed = Object.entries(BUTTONS).filter(([index]) => buttons[Number(index)]?.pressed);
  const down = [stickHeading(axes, before), ...pressed.map(([, button]) => button)];
  return new Set(down.filter((button) => button !== undefined));
}

export interface PadListener {
  /** `holder` names the button and its pad. */
  onPress(button: PadButton, holder: string, atMs: number, pad: number): void;
  onRelease(holder: string, atMs: number): void;
  /** The pad that the player was using here has gone. */
  onUnplugged(atMs: number): void;
}

/** Reports what is done on any gamepad. Pads reach every window, so only presses in this one count. */
export function watchGamepads(listener: PadListener): void {
  /** By each pad's place, so that a button stuck on one pad does not mask the same on another. */
  let downByPad: (Set<PadButton> | undefined)[] = [];
  let padInUse: number | undefined;
  let timer: ReturnType<typeof setInterval> | undefined;

  function report(pad: number, before: Set<PadButton>, down?: Set<PadButton>): void {
    const atMs = performance.now();
    for (const button of before) {
      if (!down?.has(button)) listener.onRelease(`gamepad ${pad} ${button}`, atMs);
    }
    for (const button of down ?? []) {
      if (before.has(button) || !document.hasFocus() || document.hidden) continue;
      padInUse = pad;
      listener.onPress(button, `gamepad ${pad} ${button}`, atMs, pad);
    }
    if (!down && pad === padInUse) listener.onUnplugged(atMs);
  }

  function poll(): void {
    const earlier = downByPad;
    downByPad = [...navigator.getGamepads()].map((pad, place) =>
      pad ? buttonsDown(pad, earlier[place] ?? new Set()) : undefined
    );
    // What is down when a pad first shows is no press: a pedal or a throttle rests off centre.
    earlier.forEach((before, place) => before && report(place, before, downByPad[place]));
  }

  function followConnections(): void {
    clearInterval(timer);
    poll();
    if (downByPad.some(Boolean)) timer = setInterval(poll, POLL_MS);
  }

  for (const type of ["keydown", "pointerdown"]) addEventListener(type, () => padInUse = undefined);
  addEventListener("gamepadconnected", followConnections);
  addEventListener("gamepaddisconnected", followConnections);
  followConnections();
}
