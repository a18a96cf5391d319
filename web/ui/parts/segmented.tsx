import type { ComponentChildren, VNode } from "preact";

export interface Segment {
  readonly label: ComponentChildren;
  readonly chosen: boolean;
  choose(): void;
}

/** A row of buttons, of which one is chosen. */
export function Segmented({ label, segments }: { label: string; segments: Segment[] }): VNode {
  return (
    <div class="segmented" role="group" aria-label={label}>
      {segments.map(({ label, chosen, choose }, place) => (
        <button key={place} type="button" aria-pressed={chosen} onClick={choose}>{label}</button>
      ))}
    </div>
  );
}
