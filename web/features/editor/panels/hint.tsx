import { useComputed } from "@preact/signals";
import type { VNode } from "preact";
import { IconButton, ICONS } from "../../../ui/parts/icon.tsx";
import type { Editor } from "../editor.ts";
import { EDITOR_ICONS } from "../icons.ts";
import { ZOOM_STEP } from "../map/camera.ts";
import { contains, symbolAt } from "../model/grid.ts";
import { editorTexts } from "../texts.ts";
import { entryOf } from "../tiles.ts";
import { withKey } from "./kit.tsx";

/** Below the map: what was last chosen does, the cursor's cell, and the zoom. */
export function Hint({ editor }: { editor: Editor }): VNode {
  const texts = editorTexts.value;
  const { camera, draft } = editor;
  const [name, use] = {
    tile: texts.tiles[editor.symbol.value],
    tool: texts.tools[editor.tool.value],
    symmetry: [texts.symmetries[editor.symmetry.value], texts.symmetryUse],
  }[editor.lastChosen.value];
  const place = useComputed(() => {
    const cell = editor.keyCursor.value;
    void draft.revision.value;
    if (!cell || !contains(draft.grid, cell)) return "";
    const [tile] = editorTexts.value.tiles[entryOf(symbolAt(draft.grid, cell))];
    return `${cell.x + 1}, ${cell.y + 1} · ${tile}`;
  });
  return (
    <div class="editor-hint">
      <p aria-live="polite">
        <strong>{name}</strong> {use}
      </p>
      <output>{place}</output>
      <IconButton
        path={EDITOR_ICONS.minus}
        label={texts.zoomOut}
        title={withKey(texts.zoomOut, "−")}
        onClick={() => camera.zoomBy(1 / ZOOM_STEP)}
      />
      <IconButton
        path={EDITOR_ICONS.fit}
        label={texts.fit}
        title={withKey(texts.fit, "0")}
        onClick={() => camera.fit()}
      />
      <IconButton
        path={ICONS.plus}
        label={texts.zoomIn}
        title={withKey(texts.zoomIn, "+")}
        onClick={() => camera.zoomBy(ZOOM_STEP)}
      />
    </div>
  );
}
