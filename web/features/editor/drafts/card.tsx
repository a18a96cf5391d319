import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { readPalette } from "../../../draw/palette.ts";
import { type Level, writeLevel } from "../../../engine/binding/tiles/level.ts";
import type { KeptDocument } from "../../../scores/documents.ts";
import { formatDate } from "../../../ui/format.ts";
import { paletteChanges } from "../../../ui/media.ts";
import { Dialog } from "../../../ui/parts/dialog.tsx";
import { Icon, IconButton, ICONS } from "../../../ui/parts/icon.tsx";
import { uiTexts } from "../../../ui/texts.ts";
import { EDITOR_ICONS } from "../icons.ts";
import { draftLink } from "../links.ts";
import { Camera } from "../map/camera.ts";
import { MapPainter } from "../map/map_painter.ts";
import { Draft } from "../model/draft.ts";
import { NameField } from "../panels/fields.tsx";
import { editorTexts } from "../texts.ts";
import { closeEditor } from "./open_editors.ts";
import { addDraft, readableLevel, saveDraft, tidyName } from "./store.ts";

/** Shown at a third of this size, so that a small level has its tiles' pictures. */
const THUMBNAIL = { width: 288, height: 252 };

function Thumbnail({ level }: { level?: Level }): VNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  useEffect(() => {
    if (!level) return;
    const [draft, camera] = [new Draft(level), new Camera()];
    camera.setMap(draft.grid);
    camera.setRoom(THUMBNAIL, 1);
    new MapPainter(canvas.current!, draft, camera, readPalette(canvas.current!)).draw();
  }, [level, paletteChanges.value]);
  return <canvas ref={canvas} />;
}

function Renaming({ id, level, onClose }: { id: string; level: Level; onClose(): void }): VNode {
  const texts = editorTexts.value;
  const [name, setName] = useState(level.name);
  const form = useRef<HTMLFormElement>(null);
  useEffect(() => form.current!.querySelector("input")!.select(), []);
  function rename(event: Event): void {
    event.preventDefault();
    closeEditor(id);
    saveDraft(id, name, writeLevel({ ...level, name }));
    onClose();
  }
  return (
    <Dialog title={texts.rename} onClose={onClose}>
      <form class="fields" ref={form} onSubmit={rename}>
        <NameField label={texts.fields.name} value={name} onChange={setName} />
        <div class="actions">
          <button type="submit" class="button primary">{uiTexts.value.apply}</button>
        </div>
      </form>
    </Dialog>
  );
}

interface CardProps {
  kept: KeptDocument;
  isDeleted: boolean;
  onDelete(): void;
  onRestore(): void;
}

export function DraftCard({ kept, isDeleted, onDelete, onRestore }: CardProps): VNode {
  const texts = editorTexts.value;
  const [isRenamed, setRenamed] = useState(false);
  // A text may be a megabyte, so the list is shown before any is read.
  const [level, setLevel] = useState<Level>();
  useEffect(() => setLevel(readableLevel(kept.text)), [kept.text]);
  const name = level?.name || kept.name || texts.untitled;
  const size = level && `${level.rows[0].length} × ${level.rows.length} · `;
  return (
    <li data-deleted={isDeleted}>
      <Thumbnail level={level} />
      <h2>
        {isDeleted ? <bdi>{name}</bdi> : (
          <a href={draftLink(kept.id)}>
            <bdi>{name}</bdi>
          </a>
        )}
      </h2>
      <small role="status">
        {isDeleted ? texts.deleted : (
          <>
            {size}
            {formatDate(kept.changedAtMs, { dateStyle: "medium", timeStyle: "short" })}
          </>
        )}
      </small>
      <div role="group" aria-label={name}>
        <IconButton
          path={ICONS.rename}
          label={texts.rename}
          disabled={!level || isDeleted}
          onClick={() => setRenamed(true)}
        />
        <IconButton
          path={EDITOR_ICONS.duplicate}
          label={texts.duplicate}
          disabled={!level || isDeleted}
          onClick={() => addDraft({ ...level!, name: tidyName(texts.copyOf(name)) })}
        />
        {/* One button for both, so that it keeps the focus. A double click only deletes. */}
        <button
          type="button"
          class={isDeleted ? "button" : "icon-button"}
          aria-label={isDeleted ? undefined : texts.delete}
          title={isDeleted ? undefined : texts.delete}
          onClick={({ detail: clicks }) => clicks < 2 && (isDeleted ? onRestore() : onDelete())}
        >
          {isDeleted ? texts.undo : <Icon path={EDITOR_ICONS.remove} />}
        </button>
      </div>
      {isRenamed && <Renaming id={kept.id} level={level!} onClose={() => setRenamed(false)} />}
    </li>
  );
}
