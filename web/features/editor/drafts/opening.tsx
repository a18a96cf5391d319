import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Level } from "../../../engine/binding/tiles/level.ts";
import { useLifetime } from "../../../ui/hooks.ts";
import { Dialog } from "../../../ui/parts/dialog.tsx";
import { useDrop } from "../../../ui/use_drop.ts";
import { draftLink } from "../links.ts";
import { TYPING } from "../shortcuts.ts";
import { editorTexts } from "../texts.ts";
import { checkLevelSize, textOfFile } from "./level_files.ts";
import { draftOf, readDraft } from "./store.ts";
import { TextForm, type TextFormProps } from "./text_form.tsx";

type Offered = Omit<TextFormProps, "action" | "onLevel">;

interface Opening {
  openFiles(files: File[]): void;
  /** Asks for a level's text. */
  askForText(): void;
  /** The dialog and the frame for a drop, to be rendered. */
  parts: VNode;
}

async function show(level: Level): Promise<void> {
  location.hash = draftLink(await draftOf(level));
}

/** Opens levels as drafts of their own, and takes those dropped or pasted anywhere on the page. */
export function useOpening(): Opening {
  const texts = editorTexts.value;
  const [offered, setOffered] = useState<Offered & { turn: number }>();
  const offer = (next: Offered): void =>
    setOffered((last) => ({ ...next, turn: (last?.turn ?? 0) + 1 }));

  async function open(read: () => Promise<string> | string, source?: string): Promise<void> {
    let text = "";
    try {
      await show(readDraft(text = await read()));
      setOffered(undefined);
    } catch (error) {
      offer({ text, error, source });
    }
  }

  const openFiles = ([file]: File[]): void => file && void open(() => textOfFile(file), file.name);
  const dragging = useDrop(openFiles);

  useLifetime((signal) => {
    document.addEventListener("paste", ({ target, clipboardData }) => {
      if ((target as Element).closest?.(TYPING)) return;
      const text = clipboardData?.getData("text/plain");
      if (clipboardData?.files.length) openFiles([...clipboardData.files]);
      else if (text) open(() => (checkLevelSize(text.length), text));
    }, { signal });
  }, []);

  const parts = (
    <>
      {dragging && <p class="level-drop">{texts.dropHere}</p>}
      {offered && (
        <Dialog title={texts.openText} onClose={() => setOffered(undefined)}>
          <TextForm
            key={offered.turn}
            {...offered}
            action={texts.open}
            onLevel={(level) => show(level).then(() => setOffered(undefined))}
          />
        </Dialog>
      )}
    </>
  );
  return { openFiles, askForText: () => offer({ text: "" }), parts };
}
