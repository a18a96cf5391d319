import { type Heading, HEADINGS } from "../../../engine/binding/inputs.ts";
import { type Action, bindings } from "../../../ui/keys/bindings.ts";
import { isForPage } from "../../../ui/keys/viewing_key.ts";
import { attachKeyReleases } from "../../play/mod.ts";
import type { Players } from "./players.ts";
import { KEY_SETS, type KeySet } from "./seating.ts";

/** By `KeyboardEvent.code`. The first key of each list is the one that the screen names. */
export const KEYS: Record<KeySet, Record<Heading | "boost", readonly string[]>> = {
  arrows: {
    up: ["ArrowUp"],
    left: ["ArrowLeft"],
    down: ["ArrowDown"],
    right: ["ArrowRight"],
    boost: ["ShiftRight", "Slash", "Space"],
  },
  wasd: {
    up: ["KeyW"],
    left: ["KeyA"],
    down: ["KeyS"],
    right: ["KeyD"],
    boost: ["KeyQ", "KeyE", "ShiftLeft"],
  },
  ijkl: { up: ["KeyI"], left: ["KeyJ"], down: ["KeyK"], right: ["KeyL"], boost: ["KeyU"] },
  numpad: {
    up: ["Numpad8"],
    left: ["Numpad4"],
    down: ["Numpad5", "Numpad2"],
    right: ["Numpad6"],
    boost: ["Numpad0"],
  },
};

/** Lets the keys play a party until `signal` aborts. */
export function attachKeys(players: Players, openHelp: () => void, signal: AbortSignal): void {
  const { match } = players;
  const down = new Set<string>();

  function playSeat(keys: KeySet, { code, repeat, timeStamp }: KeyboardEvent): void {
    const heading = HEADINGS.find((each) => KEYS[keys][each].includes(code));
    if (heading && !repeat) players.steer(keys, heading, timeStamp);
    // A key that is held through a pause takes hold again.
    if (heading || (repeat && match.phase.value === "playing")) return;
    down.add(code);
    players.hold(keys, code, timeStamp);
  }

  /** Restart and help lie among the players' keys, so a stray finger must not set them off in a round. */
  function commandOf(code: string): ((atMs: number) => void) | undefined {
    const is = (action: Action): boolean => bindings.value[action].includes(code);
    if (is("start") || (is("pause") && match.inProgress)) return (atMs) => match.togglePause(atMs);
    if (is("restart") && match.phase.value === "over") return (atMs) => match.play(atMs);
    if (is("help") && !match.running) return openHelp;
    if (code === "Escape") return (atMs) => match.pause(atMs);
  }

  addEventListener("keydown", (event) => {
    if (isForPage(event, match)) return;
    const keys = KEY_SETS.find((each) => Object.values(KEYS[each]).flat().includes(event.code));
    const command = commandOf(event.code);
    if (keys || command) event.preventDefault();
    if (keys) playSeat(keys, event);
    else if (!event.repeat) command?.(event.timeStamp);
  }, { signal });

  attachKeyReleases(down, (code, atMs) => match.release(code, atMs), signal);
}
