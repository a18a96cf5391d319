import type { Heading } from "../../engine/inputs.ts";

export type PadButton =
  | Heading
  | "confirm"
  | "back"
  | "restart"
  | "previous"
  | "next"
  | "hold"
  | "help"
  | "start";

/** By index in the standard layout. */
const BUTTONS: Readonly<Record<number, PadButton>> = {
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
};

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

function connectedPads(): Gamepad[] {
  return [...navigator.getGamepads()].filter((pad) => pad !== null);
}

function buttonsDown(before: Set<PadButton>): Set<PadButton> {
  const down = connectedPads().flatMap(({ axes, buttons }) => [
    stickHeading(axes, before),
    ...buttons.map(({ pressed }, index) => pressed ? BUTTONS[index] : undefined),
  ]);
  return new Set(down.filter((button) => button !== undefined));
}

/** Reports each press and release on any gamepad, for as long as one is connected. */
export function watchGamepads(
  onChange: (button: PadButton, pressed: boolean, atMs: number) => void,
): void {
  let down = new Set<PadButton>();
  let timer: ReturnType<typeof setInterval> | undefined;

  function poll(): void {
    const before = down;
    down = buttonsDown(before);
    for (const button of before) if (!down.has(button)) onChange(button, false, performance.now());
    for (const button of down) if (!before.has(button)) onChange(button, true, performance.now());
  }

  function followConnections(): void {
    clearInterval(timer);
    poll();
    if (connectedPads().length > 0) timer = setInterval(poll, POLL_MS);
  }

  addEventListener("gamepadconnected", followConnections);
  addEventListener("gamepaddisconnected", followConnections);
  followConnections();
}
