import { computed } from "@preact/signals";
import type { Direction } from "../../engine/binding/inputs.ts";
import type { Controls } from "../../engine/controls.ts";
import { setting } from "../setting.ts";

export const DEFAULT_BINDINGS = {
  "up": ["ArrowUp", "KeyW", "Numpad8"],
  "left": ["ArrowLeft", "KeyA", "Numpad4"],
  "down": ["ArrowDown", "KeyS", "Numpad2"],
  "right": ["ArrowRight", "KeyD", "Numpad6"],
  "up-left": ["Numpad7"],
  "up-right": ["Numpad9"],
  "down-left": ["Numpad1"],
  "down-right": ["Numpad3"],
  "thrust": ["ArrowDown", "ArrowUp", "KeyW", "KeyS", "Space", "Numpad2", "Numpad8"],
  "boost": ["Space", "ShiftLeft", "ShiftRight"],
  "start": ["Enter", "NumpadEnter"],
  "pause": ["KeyP", "Numpad5"],
  "restart": ["KeyR"],
  "undo": ["KeyU"],
  "help": ["KeyH"],
  "mute": ["KeyM"],
  "zoom": ["KeyZ"],
};

export type Action = keyof typeof DEFAULT_BINDINGS;

/** Each action's keys, by `KeyboardEvent.code`: a place on the keyboard, whatever is printed there. */
export type Bindings = Readonly<Record<Action, readonly string[]>>;

export const ACTIONS = Object.keys(DEFAULT_BINDINGS) as Action[];

/** May lack actions that were added after it was stored. */
export const chosenBindings = setting<Partial<Bindings>>(
  "keys",
  {},
  (value) =>
    typeof value === "object" &&
    Object.values(value!).every((codes) =>
      Array.isArray(codes) && codes.every((code) => typeof code === "string")
    ),
);

export const bindings = computed((): Bindings => {
  const chosen = chosenBindings.value;
  // Keys may have been chosen before this action existed, and they keep their meaning.
  const undo = DEFAULT_BINDINGS.undo.filter((code) => !Object.values(chosen).flat().includes(code));
  return { ...DEFAULT_BINDINGS, undo, ...chosen };
});

export function isDirection(action: Action): action is Direction {
  return /^(up|down|left|right)/.test(action);
}

/** The actions that mean something in a game with these controls. */
export function actionsOf(
  { steers, holdAction }: Pick<Controls, "steers" | "holdAction">,
): Action[] {
  return ACTIONS.filter((action) => {
    if (action === "thrust" || action === "boost") return action === holdAction;
    return steers || !isDirection(action);
  });
}
