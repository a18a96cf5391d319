import type { Controls, HoldAction } from "../../../play/controls.ts";
import { bindings } from "../../../play/input/bindings.ts";
import { signOnKey } from "../../../play/input/key_names.ts";
import { touchScheme } from "../../../play/settings/playing.ts";
import { touchFirst } from "../../parts/media.ts";
import { playTexts } from "../../texts/en/play.ts";

export type Skill = "steer" | HoldAction;

export function skillsOf({ steers, holdAction }: Controls): Skill[] {
  return [...(steers ? ["steer" as const] : []), ...(holdAction ? [holdAction] : [])];
}

/** What is printed on a key, or its name in the player's language. */
export function keyLabel(code: string): string {
  const { keyNames, onNumpad, onLeft, onRight } = playTexts.value;
  const named = signOnKey(code) ?? (keyNames as Record<string, string>)[code];
  if (named) return named;
  if (code.startsWith("Numpad")) return onNumpad(keyLabel(code.slice("Numpad".length)));
  const [, modifier, side] = /^(Shift|Control|Alt|Meta|OS)(Left|Right)$/.exec(code) ?? [];
  return modifier ? (side === "Left" ? onLeft : onRight)(keyLabel(modifier)) : code;
}

export function touchHintFor(skill: Skill): string {
  const { touchHint, padHint } = playTexts.value;
  return touchScheme.value === "swipe" || skill === "thrust" ? touchHint[skill] : padHint[skill];
}

/** How to do one thing, in one line, on the device at hand. */
export function hintFor(skill: Skill): string {
  if (touchFirst.value) return touchHintFor(skill);
  const actions = skill === "steer" ? ["up", "left", "down", "right"] as const : [skill];
  return playTexts.value.keysHint[skill](
    actions.flatMap((action) => bindings.value[action].slice(0, 1)).map(keyLabel).join(" "),
  );
}
