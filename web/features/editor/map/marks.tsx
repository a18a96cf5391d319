import { type ReadonlySignal, useComputed } from "@preact/signals";
import type { VNode } from "preact";
import type { Editor } from "../editor.ts";
import type { Point } from "../model/grid.ts";
import { type Flip, SYMMETRIES } from "../model/mirrors.ts";
import { dot, type Shape } from "../model/shapes.ts";

export interface MarksProps {
  editor: Editor;
  /** The cells at fault. */
  faulty: ReadonlySignal<readonly Point[]>;
  /** The pilot's way, as a path in cells. */
  route: ReadonlySignal<string>;
}

/** In CSS pixels: a fault must show however far away the map is. */
const SMALLEST_RING = 11;

function pathOf(shape: Shape): string {
  return shape.map(({ x, y, width, height }) => `M${x} ${y}h${width}v${height}h${-width}z`).join(
    "",
  );
}

/** What lies over the map. Paths are bound to signals, so a stroke renders no component. */
export function Marks({ editor, faulty, route }: MarksProps): VNode {
  const { camera: { sight }, draft } = editor;
  const viewBox = useComputed(() => {
    const { left, top, width, height, cell } = sight.value;
    return [-left, -top, width, height].map((pixels) => pixels / cell).join(" ");
  });
  const size = useComputed(() => (void draft.revision.value, draft.grid));
  const edge = useComputed(() => pathOf([{ x: 0, y: 0, ...size.value }]));
  const axes = useComputed(() => {
    const { width, height } = size.value;
    const flips: Flip[] = SYMMETRIES[editor.symmetry.value];
    return (flips.some(({ x }) => x) ? `M${width / 2} 0v${height}` : "") +
      (flips.some(({ y }) => y) ? `M0 ${height / 2}h${width}` : "");
  });
  const rings = useComputed(() => {
    const radius = Math.max(0.75, SMALLEST_RING * sight.value.ratio / sight.value.cell);
    const half = (way: number): string => `a${radius} ${radius} 0 0 0 ${2 * way * radius} 0`;
    return faulty.value.map(({ x, y }) => `M${x + 0.5 - radius} ${y + 0.5}${half(1)}${half(-1)}`)
      .join("");
  });
  const preview = useComputed(() => pathOf(editor.preview.value));
  const cursor = useComputed(() => editor.cursor.value ? pathOf(dot(editor.cursor.value)) : "");
  return (
    <svg viewBox={viewBox} preserveAspectRatio="none" aria-hidden="true">
      <path class="map-edge" d={edge} />
      <path class="map-axes" d={axes} />
      <path class="map-route" d={route} />
      <path class="map-faults" d={rings} />
      <path class="map-preview" d={preview} />
      <path class="map-cursor" d={cursor} />
    </svg>
  );
}
