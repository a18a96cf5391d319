import type { Controls, HoldAction } from "../../engine/controls.ts";
import { bindings } from "../../ui/keys/bindings.ts";
import { keyLabel } from "../../ui/keys/key_names.ts";
import { touchFirst } from "../../ui/media.ts";
import { touchScheme } from "../settings/mod.ts";
import { playTexts } from "./texts.ts";

export type Skill = "steer" | HoldAction;

export function skillsOf({ steers, holdAction }: Controls): Skill[] {
  return [...(steers ? ["steer" as const] : []), ...(holdAction ? [holdAction] : [])];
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
