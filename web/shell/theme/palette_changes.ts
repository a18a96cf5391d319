import { signal } from "@preact/signals";
import { COLOURS_CHANGED } from "./looks.ts";

/** Changes whenever the colours in the style sheets may have, so that canvases read them again. */
export const paletteChanges = signal(0);

addEventListener(COLOURS_CHANGED, () => paletteChanges.value = paletteChanges.peek() + 1);
