import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { CoilError } from "../../../engine/binding/errors.ts";
import { LEVEL_IDS } from "../../../engine/binding/tiles/campaign.ts";
import { checkSetup, type Setup } from "../../../engine/setup.ts";
import type { View } from "../../../ui/game/view.ts";
import { describeOptions } from "../../../ui/options/option_words.ts";
import { useDocuments } from "../../documents/mod.ts";
import { roomTexts } from "../texts.ts";

interface LevelChoiceProps {
  setup: Setup;
  view: View;
  onChange(setup: Setup): void;
}

/** Any built-in level, whatever the host has reached alone, or one that the host has drawn. */
export function LevelChoice({ setup, view, onChange }: LevelChoiceProps): VNode {
  const texts = roomTexts.value;
  const drafts = useDocuments("level") ?? [];
  const [fault, setFault] = useState<string>();
  const [draftId, setDraftId] = useState<string>();
  const level = String(setup.options.level);
  const shown = LEVEL_IDS.includes(level) ? level : draftId ?? "";
  const nameOf = (level: string): string =>
    describeOptions(view.texts.value, { ...setup, options: { level } });

  function choose(id: string): void {
    const draft = drafts.find((each) => each.id === id);
    try {
      onChange(checkSetup(setup.mode, { level: draft?.text ?? id }));
      setDraftId(draft?.id);
      setFault(undefined);
    } catch (error) {
      if (!(error instanceof CoilError)) throw error;
      setFault(view.describeFault?.(error) ?? error.message);
    }
  }

  return (
    <>
      <label class="option">
        <span>{texts.level}</span>
        <select value={shown} onChange={({ currentTarget }) => choose(currentTarget.value)}>
          {shown === "" && <option value="" disabled>{nameOf(level)}</option>}
          {drafts.length > 0 && (
            <optgroup label={texts.ownLevels}>
              {drafts.map(({ id, name }) => (
                <option key={id} value={id}>{name || texts.unnamed}</option>
              ))}
            </optgroup>
          )}
          <optgroup label={view.texts.value.name}>
            {LEVEL_IDS.map((id) => <option key={id} value={id}>{nameOf(id)}</option>)}
          </optgroup>
        </select>
      </label>
      {fault && <p class="warning" role="alert">{fault}</p>}
    </>
  );
}
