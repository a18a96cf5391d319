import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { MAX_DOCUMENT_LENGTH } from "../../scores/documents.ts";
import { formatNumber } from "../../ui/format.ts";
import { useLoaded } from "../../ui/hooks.ts";
import { uiTexts } from "../../ui/texts.ts";
import type { Editor, openEditor } from "./editor/editor.ts";
import { addressOf } from "./files.ts";
import { explain } from "./state_panel.tsx";
import { labTexts } from "./texts.ts";

interface CodeEditorProps {
  code: string;
  faultLine?: number;
  /** One whose fields are offered as the player types. */
  state(): object;
  onChange(code: string): void;
  onRun(): void;
  onOpen(editor: Editor): void;
}

function loadEditor(): Promise<{ openEditor: typeof openEditor }> {
  return import(addressOf("editor"));
}

export function CodeEditor(props: CodeEditorProps): VNode {
  const texts = labTexts.value;
  const element = useRef<HTMLDivElement>(null);
  const editor = useRef<Editor | undefined>(undefined);
  const latest = useRef(props);
  latest.current = props;
  const [tooLong, setTooLong] = useState(false);
  const { value: loaded, error } = useLoaded(loadEditor, []);

  useLayoutEffect(() => {
    if (!loaded) return;
    const opened = editor.current = loaded.openEditor(element.current!, {
      label: texts.code,
      maxLength: MAX_DOCUMENT_LENGTH.bot,
      onChange: (code) => (setTooLong(false), latest.current.onChange(code)),
      onTooLong: () => setTooLong(true),
      onRun: () => latest.current.onRun(),
      fields() {
        const state = latest.current.state();
        return Object.keys(state).map((label) => ({ label, info: explain(label, state) }));
      },
    });
    props.onOpen(opened);
    return () => opened.destroy();
  }, [loaded]);
  useLayoutEffect(() => editor.current?.show(props.code), [loaded, props.code]);
  useLayoutEffect(() => editor.current?.markFault(props.faultLine), [loaded, props.faultLine]);

  return (
    <div class="lab-code">
      <div ref={element} translate={false} />
      {!loaded && !error && <progress aria-label={texts.loading} />}
      {!!error && (
        <p role="alert">
          {texts.notLoaded}{" "}
          <button type="button" class="button" onClick={() => location.reload()}>
            {uiTexts.value.reload}
          </button>
        </p>
      )}
      {tooLong && (
        <p class="warning" role="alert">{texts.tooLong(formatNumber(MAX_DOCUMENT_LENGTH.bot))}</p>
      )}
    </div>
  );
}
