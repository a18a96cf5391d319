import type { VNode } from "preact";
import type { View } from "./view.ts";

/** As many of a game's rules as fit in the room that a column has left. Help reads them all out. */
export function SpareRules({ view }: { view: View }): VNode {
  return (
    <div class="spare-rules" aria-hidden="true">
      {view.texts.value.rules.map((rule) => <p key={rule}>{rule}</p>)}
    </div>
  );
}
