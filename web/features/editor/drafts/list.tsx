import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import { LEVEL_IDS } from "../../../engine/binding/tiles/campaign.ts";
import { loadView } from "../../../games/views.ts";
import type { KeptDocument } from "../../../scores/documents.ts";
import { useLoaded } from "../../../ui/hooks.ts";
import { FileButton } from "../../../ui/parts/file_button.tsx";
import { Icon, ICONS } from "../../../ui/parts/icon.tsx";
import { Page } from "../../../ui/parts/page.tsx";
import {
  documentsAreDurable,
  newDocumentId,
  removeDocument,
  restoreDocument,
  useDocuments,
} from "../../documents/mod.ts";
import { draftLink } from "../links.ts";
import { editorTexts } from "../texts.ts";
import { DraftCard } from "./card.tsx";
import { closeEditor } from "./open_editors.ts";
import { useOpening } from "./opening.tsx";

export function DraftList(): VNode {
  const texts = editorTexts.value;
  const drafts = useDocuments("level");
  const { openFiles, askForText, parts } = useOpening();
  const titleOf = useLoaded(() => loadView("trial"), []).value?.texts.value.options.level.describe;
  const newId = useMemo(newDocumentId, []);
  /** They keep their places in the list, each with the way back, until the screen is left. */
  const [deleted, setDeleted] = useState<KeptDocument[]>([]);

  function remove(kept: KeptDocument): void {
    setDeleted([...deleted.filter(({ id }) => id !== kept.id), kept]);
    closeEditor(kept.id);
    removeDocument(kept.id);
  }

  const gone = deleted.filter(({ id }) => !drafts?.some((kept) => kept.id === id));
  const shown = [...drafts ?? [], ...gone].sort((a, b) => b.changedAtMs - a.changedAtMs);
  return (
    <Page title={texts.myLevels}>
      <div class="draft-sources">
        <a class="button primary" href={draftLink(newId)}>
          <Icon path={ICONS.plus} /> {texts.newLevel}
        </a>
        <FileButton label={texts.openFile} onFiles={openFiles} />
        <button type="button" class="button" onClick={askForText}>{texts.openText}</button>
      </div>
      {!documentsAreDurable.value && <p class="warning" role="alert">{texts.notSaved}</p>}
      {drafts && shown.length === 0 && <p class="quiet">{texts.noDrafts}</p>}
      <ul class="draft-list">
        {shown.map((kept) => (
          <DraftCard
            key={kept.id}
            kept={kept}
            isDeleted={gone.includes(kept)}
            onDelete={() => remove(kept)}
            onRestore={() => restoreDocument(kept)}
          />
        ))}
      </ul>
      <h2>{texts.fromBuiltIn}</h2>
      <div class="built-in-levels">
        {LEVEL_IDS.map((id) => (
          <a key={id} class="button" href={`#/editor?level=${id}`}>{titleOf?.(id) ?? id}</a>
        ))}
      </div>
      {parts}
    </Page>
  );
}
