// On the result, a letter may be the start of a name, a command, or steering that comes too late.

import type { Controls } from "../../../engine/controls.ts";
import { actionsOf, bindings, isDirection } from "../../../ui/keys/bindings.ts";
import { steersByLetters } from "../input/keyboard.ts";

/** A hand has left the steering keys after this long, and a name's next letter comes sooner. */
const PAUSE_MS = 500;

/** Letters that only steer hold up no command, so they can wait for a slow typist. */
const SLOW_TYPING_MS = 2000;

/** Few names begin with more steering letters than "ada" has. */
const MOST_STEERING_LETTERS = 3;

/** What a key that prints something means to the game. */
export type KeyRole = "steering" | "restart" | "command" | "none";

export interface Press {
  readonly key: string;
  readonly role: KeyRole;
  /** A capital that the player reached for Shift to make. */
  readonly capital: boolean;
}

/**
 * `name`: the held letters and this one begin a name. `hold`: the next key will tell.
 * `drop`: it was meant for the game that has ended. `command`: it is what it is bound to.
 */
export type Verdict = "name" | "hold" | "drop" | "command";

/** Whether keys may all be meant for the game: steering, one command repeated, or a restart and steering. */
function mayBeCommands([first, ...rest]: readonly Press[]): boolean {
  const steersNext = first.role === "steering" || first.role === "restart";
  return first.role !== "none" &&
    rest.every(({ key, role }) => key === first.key || (steersNext && role === "steering"));
}

/** Tells the start of a name from keys that are meant for the game. */
export class NameSpotter {
  #held: Press[] = [];
  #heldAtMs = 0;
  /** Until then, the player is taken to be still steering. */
  #steeringUntilMs: number;
  #isSteering = false;

  constructor(endedAtMs: number, private readonly steersByLetters: boolean) {
    this.#steeringUntilMs = endedAtMs + PAUSE_MS;
  }

  /** Whether Enter ends a name such as "ada", rather than following keys meant for the game. */
  holdsWholeName(nowMs: number): boolean {
    const held = this.heldAt(nowMs);
    return !this.steersByLetters && new Set(held).size > 1 && held.length <= MOST_STEERING_LETTERS;
  }

  /** The letters held back, which may yet turn out to begin a name. */
  heldAt(nowMs: number, next?: KeyRole): string {
    const canWait = this.#held[0]?.role === "steering" && next !== "restart";
    if (nowMs - this.#heldAtMs >= (canWait ? SLOW_TYPING_MS : PAUSE_MS)) this.#held = [];
    return this.#held.map(({ key }) => key).join("");
  }

  judge(press: Press, nowMs: number): Verdict {
    const { role, capital } = press;
    if (capital) {
      this.#held = [];
      return "name";
    }
    const held = this.heldAt(nowMs, role);
    const isEarly = nowMs < this.#steeringUntilMs;
    if (isEarly && !held && role === "restart") return "command";
    const isLongRun = held.length >= MOST_STEERING_LETTERS;
    const steers = this.steersByLetters ? isEarly || isLongRun : isEarly && isLongRun;
    const isSteeringRun = [...this.#held, press].every((each) => each.role === "steering");
    // A hand on the steering letters hits their neighbours too.
    this.#isSteering = (this.#isSteering && isEarly) || (isSteeringRun && steers);
    if (this.#isSteering) {
      this.#held = [];
      this.#steeringUntilMs = nowMs + PAUSE_MS;
      return "drop";
    }
    const presses = [...this.#held, press];
    if (!mayBeCommands(presses)) return "name";
    this.#held = presses;
    this.#heldAtMs = nowMs;
    return "hold";
  }
}

function roleOf(code: string, controls: Controls): KeyRole {
  const action = actionsOf(controls).find((each) => bindings.value[each].includes(code));
  if (!action) return "none";
  if (isDirection(action) || action === controls.holdAction) return "steering";
  return action === "restart" ? "restart" : "command";
}

/**
 * Sends typing to `field` though it lacks the focus, until `signal` aborts. The field does not take
 * the focus by itself: steering keys would type into it, and a phone would open its keyboard.
 */
export function attachNameKeys(
  field: HTMLInputElement,
  controls: Controls,
  signal: AbortSignal,
): void {
  let spotter = new NameSpotter(performance.now(), steersByLetters);
  let timer: ReturnType<typeof setTimeout> | undefined;
  let firstHeld: KeyboardEvent | undefined;
  signal.addEventListener("abort", () => clearTimeout(timer));

  /** The browser then acts on the key being pressed as if the field had had the focus. */
  function begin(letters: string): void {
    clearTimeout(timer);
    spotter = new NameSpotter(-Infinity, steersByLetters);
    field.focus();
    field.select();
    if (!letters) return;
    field.setRangeText(letters, 0, field.value.length, "end");
    field.dispatchEvent(new Event("input"));
  }

  // Capturing on the window comes before every listener of the game's.
  addEventListener("keydown", (event) => {
    const { key, code, target, repeat, shiftKey, ctrlKey, metaKey, altKey } = event;
    // A result that has been put away takes no name.
    const isTaken = !field.offsetParent || document.querySelector("dialog[open]") ||
      (target as Element).closest?.("input, select, textarea");
    // A command that was held back comes round again, as an untrusted event.
    if (!event.isTrusted || isTaken || metaKey || ctrlKey !== altKey) return;
    const nowMs = performance.now();
    if (key === "Enter" && spotter.holdsWholeName(nowMs)) {
      event.stopPropagation();
      return begin(spotter.heldAt(nowMs));
    }
    if (!/^(\S|Dead)$/u.test(key)) return;

    const isBoosting = shiftKey && roleOf("ShiftLeft", controls) === "steering";
    const role = roleOf(code, controls);
    const isAccident = event.getModifierState("CapsLock") || (isBoosting && role === "steering");
    const capital = key !== key.toLowerCase() && !isAccident;
    const verdict = repeat ? "drop" : spotter.judge({ key, role, capital }, nowMs);
    if (verdict === "command") return;
    event.stopPropagation();
    if (verdict === "name") return begin(spotter.heldAt(nowMs));
    event.preventDefault();
    if (verdict !== "hold") return;
    if (spotter.heldAt(nowMs) === key) firstHeld = new KeyboardEvent("keydown", event);
    clearTimeout(timer);
    timer = setTimeout(() => document.body.dispatchEvent(firstHeld!), PAUSE_MS);
  }, { signal, capture: true });
}
