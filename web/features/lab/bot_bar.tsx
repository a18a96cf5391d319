import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Mode } from "../../engine/catalog.ts";
import { type KeptDocument, MAX_DOCUMENT_NAME_LENGTH } from "../../scores/documents.ts";
import { Dialog } from "../../ui/parts/dialog.tsx";
import { IconButton, ICONS } from "../../ui/parts/icon.tsx";
import { uiTexts } from "../../ui/texts.ts";
import { documentsAreDurable, removeDocument } from "../documents/mod.ts";
import { EXAMPLES } from "./examples/examples.ts";
import { addBot, isExample, nameOf, type OpenBot, saveBot } from "./shelf.ts";
import { labTexts } from "./texts.ts";

const BIN = "M5 7h14M10 4h4M7 7l1 13h8l1-13";

interface BotBarProps {
  bot: OpenBot;
  own: readonly KeptDocument[];
  /** The game that the examples are for. */
  mode: Mode;
  onChoose(id: string): void;
}

interface BotDialogProps {
  bot: OpenBot;
  onClose(): void;
}

function Renaming({ bot, onClose }: BotDialogProps): VNode {
  const texts = labTexts.value;
  return (
    <Dialog title={texts.rename} onClose={onClose}>
      <form class="fields" onSubmit={(event) => (event.preventDefault(), onClose())}>
        <label>
          {texts.name}
          <input
            value={bot.name}
            maxLength={MAX_DOCUMENT_NAME_LENGTH}
            autoFocus
            onFocus={({ currentTarget }) => currentTarget.select()}
            onInput={({ currentTarget }) => saveBot({ ...bot, name: currentTarget.value })}
          />
        </label>
        <div class="actions">
          <button type="submit" class="button primary">{uiTexts.value.apply}</button>
        </div>
      </form>
    </Dialog>
  );
}

function Deleting({ bot, onClose }: BotDialogProps): VNode {
  const texts = labTexts.value;
  return (
    <Dialog title={texts.deleteTitle(bot.name || texts.unnamed)} onClose={onClose}>
      <p>{texts.deleteWarning}</p>
      <div class="actions">
        <button type="button" class="button" onClick={() => (removeDocument(bot.id), onClose())}>
          {texts.delete}
        </button>
        <button type="button" class="button primary" autoFocus onClick={onClose}>
          {texts.keep}
        </button>
      </div>
    </Dialog>
  );
}

/** Chooses, copies, renames and deletes bots, and says whether the open one is saved. */
export function BotBar({ bot, own, mode, onChoose }: BotBarProps): VNode {
  const texts = labTexts.value;
  const [job, setJob] = useState<"rename" | "delete">();
  const isOwn = !isExample(bot.id);
  const byName = [...own].sort((a, b) =>
    a.name.localeCompare(b.name, undefined, { numeric: true })
  );
  const dialog = { bot, onClose: () => setJob(undefined) };
  return (
    <div class="lab-bar">
      <select
        aria-label={texts.bot}
        value={bot.id}
        onChange={({ currentTarget }) => onChoose(currentTarget.value)}
      >
        {own.length > 0 && (
          <optgroup label={texts.myBots}>
            {byName.map(({ id, name }) => (
              <option key={id} value={id}>{name || texts.unnamed}</option>
            ))}
          </optgroup>
        )}
        <optgroup label={texts.examplesTitle}>
          {EXAMPLES.map((id) => <option key={id} value={id}>{nameOf(id, mode)}</option>)}
        </optgroup>
      </select>
      {isOwn && !documentsAreDurable.value
        ? <p class="warning" role="alert">{texts.notSaved}</p>
        : <small>{isOwn ? texts.saved : texts.editToKeep}</small>}
      <IconButton
        path={ICONS.plus}
        label={texts.copy}
        onClick={() => onChoose(addBot(bot.text, own).id)}
      />
      <IconButton
        path={ICONS.rename}
        label={texts.rename}
        disabled={!isOwn}
        onClick={() => setJob("rename")}
      />
      <IconButton
        path={BIN}
        label={texts.delete}
        disabled={!isOwn}
        onClick={() => setJob("delete")}
      />
      {job === "rename" && <Renaming {...dialog} />}
      {job === "delete" && <Deleting {...dialog} />}
    </div>
  );
}
