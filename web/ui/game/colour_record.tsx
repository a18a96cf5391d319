import type { VNode } from "preact";
import { segmentColours } from "../../draw/board/segment_colours.ts";
import { cssColour } from "../../draw/palette.ts";
import type { SummaryProps } from "./view.ts";

/** The snake laid straight, as a keepsake of the colours that it ate. */
export function ColourRecord({ live: { scene } }: SummaryProps): VNode | null {
  const colours = [...segmentColours(scene)];
  if (new Set(colours).size < 2) return null;
  return (
    <div class="colour-record" aria-hidden="true">
      {colours.map((colour, place) => <i key={place} style={{ background: cssColour(colour) }} />)}
    </div>
  );
}
