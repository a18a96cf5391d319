import type { VNode } from "preact";
import { useTitle } from "../../../ui/hooks.ts";
import { HOME_LINK } from "../../../ui/links.ts";
import { Icon, IconButton, IconLink, ICONS } from "../../../ui/parts/icon.tsx";
import { uiTexts } from "../../../ui/texts.ts";
import type { Editor } from "../editor.ts";
import { EDITOR_ICONS } from "../icons.ts";
import { KEYS } from "../shortcuts.ts";
import { editorTexts } from "../texts.ts";

export function TopBar({ editor, onPlay }: { editor: Editor; onPlay(): void }): VNode {
  const texts = editorTexts.value;
  const { header, history, revision } = editor.draft;
  void revision.value;
  useTitle(header.name ? `${header.name} · ${texts.title}` : texts.title);
  return (
    <header>
      <IconLink path={ICONS.back} label={uiTexts.value.home} href={HOME_LINK} />
      <h1>
        <bdi>{header.name || texts.title}</bdi>
      </h1>
      <IconButton
        path={EDITOR_ICONS.undo}
        label={texts.undo}
        disabled={!history.canUndo}
        onClick={() => editor.undo()}
      />
      <IconButton
        path={EDITOR_ICONS.redo}
        label={texts.redo}
        disabled={!history.canRedo}
        onClick={() => editor.redo()}
      />
      <button type="button" class="button primary" onClick={onPlay}>
        <Icon path={ICONS.play} /> {texts.play}
        <kbd aria-hidden="true">{KEYS.play.toUpperCase()}</kbd>
      </button>
    </header>
  );
}
