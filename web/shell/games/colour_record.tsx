import type { VNode } from "preact";
import { cssColour } from "../../draw/palette.ts";
import type { Core } from "../../engine/core.ts";
import { segmentColours } from "../../engine/segment_colours.ts";

/** The snake laid straight, as a keepsake of the colours that it ate. */
export function ColourRecord({ core }: { core: Core }): VNode | null {
  const colours = [...segmentColours(core)];
  if (new Set(colours).size < 2) return null;
  return (
    <div class="colour-record" aria-hidden="true">
      {colours.map((colour, place) => <i key={place} style={{ background: cssColour(colour) }} />)}
    </div>
  );
}
