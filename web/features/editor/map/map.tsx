import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import { readPalette } from "../../../draw/palette.ts";
import { useLifetime } from "../../../ui/hooks.ts";
import { paletteChanges } from "../../../ui/media.ts";
import { editorTexts } from "../texts.ts";
import { attachCursorKeys } from "./cursor_keys.ts";
import { MapPainter } from "./map_painter.ts";
import { Marks, type MarksProps } from "./marks.tsx";
import { attachPointers } from "./pointers.ts";

/** Finer than this cannot be seen, and costs by the square. */
const LARGEST_RATIO = 2;

export function EditedMap(props: MarksProps): VNode {
  const { editor, editor: { camera, draft } } = props;
  const map = useRef<HTMLDivElement>(null);
  const canvas = useRef<HTMLCanvasElement>(null);

  useLifetime((signal) => {
    attachPointers(editor, map.current!, signal);
    attachCursorKeys(editor, map.current!, signal);
    signal.addEventListener("abort", () => editor.cancel());
  }, [editor]);

  useLifetime((signal) => {
    const element = map.current!;
    const painter = new MapPainter(canvas.current!, draft, camera, readPalette(element));
    function measure(): void {
      camera.setRoom(element.getBoundingClientRect(), Math.min(devicePixelRatio, LARGEST_RATIO));
      painter.draw();
    }
    draft.onDamage = (area) => painter.damage(area);
    const stops = [
      camera.sight.subscribe(() => painter.damage()),
      draft.revision.subscribe(() => camera.setMap(draft.grid)),
    ];
    const observer = new ResizeObserver(measure);
    observer.observe(element);
    measure();
    signal.addEventListener("abort", () => {
      for (const stop of stops) stop();
      observer.disconnect();
      draft.onDamage = undefined;
      painter.close();
    });
  }, [editor, paletteChanges.value]);

  return (
    <div
      class="edited-map"
      ref={map}
      role="application"
      aria-label={editorTexts.value.mapLabel}
      tabIndex={0}
      data-tool={editor.tool}
    >
      <canvas ref={canvas} />
      <Marks {...props} />
    </div>
  );
}
