import type { KeptDocument } from "../../../scores/documents.ts";
import { documentsAreDurable, newDocumentId } from "../../documents/mod.ts";
import type { Editor } from "../editor.ts";
import { replaceLevel } from "../model/whole_map.ts";
import { readableLevel, saveDraft } from "./store.ts";

/** A map of more cells takes so long to write that it waits for a pause in the drawing. */
const CELLS_SAVED_AT_ONCE = 128 * 128;
const PAUSE_MS = 600;

/** In `sessionStorage`, which takes a text at once where the database could be too late. */
const RESCUE_KEY = "coil.1.unsaved-draft.";

/** Keeps a draft and its document alike, whichever of them changes. */
export class Autosave {
  /** The text that both had last. */
  #agreed: string;
  #savedRevision: number;
  #writes = 0;
  #timer?: ReturnType<typeof setTimeout>;

  /** `kept` is the document's text. A new level has none, and gets one at its first change. */
  constructor(private readonly editor: Editor, kept?: string) {
    this.#agreed = kept ?? editor.draft.text;
    this.#savedRevision = editor.draft.revision.peek();
  }

  get #isUnsaved(): boolean {
    return this.#savedRevision !== this.editor.draft.revision.peek();
  }

  get #isSafe(): boolean {
    return !this.#isUnsaved && this.#writes === 0 && documentsAreDurable.peek();
  }

  /** Saves each change until `signal` aborts. */
  attach(signal: AbortSignal): void {
    const { draft } = this.editor;
    const stop = draft.revision.subscribe(() => {
      if (draft.grid.cells.length <= CELLS_SAVED_AT_ONCE) this.#save();
      else this.#saveAfterPause();
    });
    document.addEventListener("visibilitychange", () => this.#save(), { signal });
    addEventListener("blur", () => this.#save(), { signal });
    addEventListener("pagehide", () => this.#setAside(), { signal });
    signal.addEventListener("abort", () => {
      stop();
      this.#save();
    });
  }

  /** Takes in another tab's change, as one that can be undone. If both have changed, both are kept. */
  follow({ name, text }: KeptDocument): void {
    if (text === this.#agreed) return;
    const { editor } = this;
    this.#agreed = text;
    const level = this.#isUnsaved ? undefined : readableLevel(text);
    if (level) {
      editor.cancel();
      // Or the change would be saved again, over whatever the other tab has done since.
      this.#savedRevision = editor.draft.revision.peek() + 1;
      replaceLevel(editor.draft, level);
    } else {
      saveDraft(newDocumentId(), name, text);
      this.#write();
    }
    editor.notice.value = level ? "changedElsewhere" : "forked";
  }

  /** Takes up what this tab could not save before it was reloaded. */
  rescue(): void {
    const key = RESCUE_KEY + this.editor.id;
    const text = withSession((session) => session.getItem(key));
    withSession((session) => session.removeItem(key));
    const level = text && text !== this.#agreed && readableLevel(text);
    if (level) replaceLevel(this.editor.draft, level);
  }

  #saveAfterPause(): void {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(
      () => this.editor.isInStroke ? this.#saveAfterPause() : this.#save(),
      PAUSE_MS,
    );
  }

  #save(): void {
    clearTimeout(this.#timer);
    if (this.#isUnsaved) this.#write();
  }

  async #write(): Promise<void> {
    const { id, draft } = this.editor;
    this.#savedRevision = draft.revision.peek();
    this.#writes++;
    await saveDraft(id, draft.header.name, this.#agreed = draft.text);
    this.#writes--;
    // A page that was hidden may come back, and what it set aside must not return over newer work.
    if (this.#isSafe) withSession((session) => session.removeItem(RESCUE_KEY + id));
  }

  #setAside(): void {
    const { id, draft } = this.editor;
    if (!this.#isSafe) withSession((session) => session.setItem(RESCUE_KEY + id, draft.text));
  }
}

/** A browser may refuse it, and then the database is all there is. */
function withSession<Result>(use: (session: Storage) => Result): Result | undefined {
  try {
    return use(sessionStorage);
  } catch {
    return undefined;
  }
}
