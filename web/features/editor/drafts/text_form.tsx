import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Level } from "../../../engine/binding/tiles/level.ts";
import { LevelFault } from "../../../engine/binding/tiles/read_level.ts";
import { describeLevelFault } from "../../../ui/level_faults/mod.ts";
import { editorTexts } from "../texts.ts";
import { checkLevelSize, LevelRefusal } from "./level_files.ts";
import { readDraft } from "./store.ts";

export interface TextFormProps {
  text: string;
  /** What is known to be wrong with it. */
  error?: unknown;
  /** The file that it is from. */
  source?: string;
  /** The button's words. */
  action: string;
  onLevel(level: Level): void;
}

const EXAMPLE = "#######\n#S.*.E#\n#######";

function pointAtFault(field: HTMLTextAreaElement, { line, column }: LevelFault): void {
  let start = 0;
  for (let passed = 1; passed < line; passed++) start = field.value.indexOf("\n", start) + 1;
  field.setSelectionRange(start + column - 1, start + column);
  field.focus();
  field.scrollTop = (line - 3) * parseFloat(getComputedStyle(field).lineHeight);
}

/** A level's text, to paste or to mend. The place of a fault is selected. */
export function TextForm({ text, source, action, onLevel, ...props }: TextFormProps): VNode {
  const texts = editorTexts.value;
  const field = useRef<HTMLTextAreaElement>(null);
  const [error, setError] = useState(props.error);

  useLayoutEffect(() => {
    // A dialog takes the focus as it opens, which is after this.
    queueMicrotask(() => {
      if (field.current && error instanceof LevelFault) pointAtFault(field.current, error);
      else field.current?.focus();
    });
  }, [error]);

  function submit(event: Event): void {
    event.preventDefault();
    try {
      checkLevelSize(field.current!.value.length);
      onLevel(readDraft(field.current!.value));
    } catch (error) {
      setError(error);
    }
  }

  const reason = error instanceof LevelRefusal ? error.reason : "unread";
  return (
    <form class="level-text" onSubmit={submit}>
      {!!error && (
        <p class="warning" role="alert">
          {source && <bdi>{source}</bdi>}
          {describeLevelFault(error) ?? texts.refusals[reason]}
        </p>
      )}
      <textarea
        ref={field}
        aria-label={texts.levelText}
        defaultValue={text}
        placeholder={EXAMPLE}
        rows={10}
        wrap="off"
        spellcheck={false}
      />
      <div class="actions">
        <button type="submit" class="button primary">{action}</button>
      </div>
    </form>
  );
}
