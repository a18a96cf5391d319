import { Editor } from "../editor.ts";
import { Draft } from "../model/draft.ts";
import { Autosave } from "./autosave.ts";
import { NEW_LEVEL, readableLevel } from "./store.ts";

export interface OpenEditor {
  readonly editor: Editor;
  readonly autosave: Autosave;
}

/** Each may hold `UNDO_LIMITS.bytes`. */
const MOST_OPEN = 3;

/** By id, the last used last. They outlive the screen, so playing a draft costs no undo history. */
const open = new Map<string, OpenEditor>();

function create(id: string, kept?: string): OpenEditor | undefined {
  const level = kept === undefined ? NEW_LEVEL : readableLevel(kept);
  if (!level) return undefined;
  const editor = new Editor(id, new Draft(level));
  const autosave = new Autosave(editor, kept);
  autosave.rescue();
  return { editor, autosave };
}

/** `kept` is the text of the draft's document, if it has one. Nothing, if that cannot be read. */
export function openEditor(id: string, kept?: string): OpenEditor | undefined {
  const opened = open.get(id) ?? create(id, kept);
  if (!opened) return undefined;
  open.delete(id);
  open.set(id, opened);
  if (open.size > MOST_OPEN) open.delete([...open.keys()][0]);
  return opened;
}

/** For a draft that was renamed or deleted in the list. */
export function closeEditor(id: string): void {
  open.delete(id);
}
