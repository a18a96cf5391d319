import type { VNode } from "preact";
import { useId, useRef, useState } from "preact/hooks";
import { uiTexts } from "../texts.ts";

/** Over plain http there is no clipboard API, but a selection can still be copied. */
async function copy(field: HTMLTextAreaElement): Promise<boolean> {
  field.focus();
  field.setSelectionRange(0, field.value.length);
  try {
    await navigator.clipboard.writeText(field.value);
    return true;
  } catch {
    return document.execCommand("copy");
  }
}

/** A text to pass on. If the browser will not copy it, it is left selected for the player to copy. */
export function CopyField({ label, text }: { label: string; text: string }): VNode {
  const texts = uiTexts.value;
  const field = useRef<HTMLTextAreaElement>(null);
  const id = useId();
  const [copied, setCopied] = useState<boolean>();
  return (
    <div class="copy-field">
      <label for={id}>{label}</label>
      <textarea
        id={id}
        ref={field}
        readOnly
        rows={3}
        value={text}
        onFocus={({ currentTarget }) => currentTarget.select()}
      />
      <div class="actions">
        <small role="status">
          {copied !== undefined && (copied ? texts.copied : texts.copyByHand)}
        </small>
        {"share" in navigator && (
          // It rejects when the player closes the system's sheet, which is no fault.
          <button
            type="button"
            class="button"
            onClick={() => navigator.share({ text }).catch(() => {})}
          >
            {texts.shareWith}
          </button>
        )}
        <button
          type="button"
          class="button primary"
          onClick={() => copy(field.current!).then(setCopied)}
        >
          {texts.copy}
        </button>
      </div>
    </div>
  );
}
