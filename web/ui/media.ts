import { type ReadonlySignal, signal } from "@preact/signals";
import { COLOURS_CHANGED } from "./themes/appearance.ts";

/** Whether a media query holds, kept up to date. */
export function media(query: string): ReadonlySignal<boolean> {
  const list = matchMedia(query);
  const matches = signal(list.matches);
  list.addEventListener("change", () => matches.value = list.matches);
  return matches;
}

export const reducedMotion = media("(prefers-reduced-motion: reduce)");
export const touchFirst = media("(pointer: coarse)");

/** Changes whenever the colours in the style sheets may have, so that canvases read them again. */
export const paletteChanges = signal(0);

addEventListener(COLOURS_CHANGED, () => paletteChanges.value = paletteChanges.peek() + 1);
