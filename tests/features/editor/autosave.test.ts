import { expect, test } from "vitest";
import { Autosave } from "../../../web/features/editor/drafts/autosave.ts";
import { readDraft } from "../../../web/features/editor/drafts/store.ts";
import { Editor } from "../../../web/features/editor/editor.ts";
import { Draft } from "../../../web/features/editor/model/draft.ts";
import { ROOM } from "./editing.ts";

test("what is taken from another tab is no change of this one, so the next is taken too", () => {
  const editor = new Editor("id", new Draft(readDraft(ROOM)));
  const autosave = new Autosave(editor, ROOM);
  for (const text of [ROOM.replace(".", "#"), ROOM.replace("..", "##")]) {
    autosave.follow({ name: "", text });
    expect([editor.draft.text, editor.notice.value]).toEqual([text, "changedElsewhere"]);
  }
});
