// A write to the database dies with the page, so a new name is first noted where writing takes no time.

import { copyKeepers, unsaved } from "./changes.ts";
import { noteTrouble, write } from "./database.ts";
import { tell } from "./storage_events.ts";

/** Followed by a game's id. It differs from the settings' prefix, so that backups leave it out. */
const NOTE_PREFIX = "coil.renaming.1.";

function withNotes(use: (notes: Storage) => void): void {
  try {
    use(localStorage);
  } catch {
    // Blocked or full: the name is then kept only if the page lasts a moment longer.
  }
}

/** Renames a game, also where it waits to be sent. An empty name makes it anonymous on this device. */
async function renameScore(id: string, name: string): Promise<void> {
  if (name) copyKeepers.forEach((keeper) => keeper.rename(id, name));
  const waiting = unsaved.get(id);
  if (waiting) unsaved.set(id, { ...waiting, score: { ...waiting.score, name } });
  await write(async (writing) => {
    const scores = writing.objectStore("scores");
    const row = await scores.get(id);
    if (row) await scores.put({ ...row, score: { ...row.score, name } });
  }).catch(noteTrouble);
  tell({ scores: true });
}

/** Renames a game, even if the tab is closed the next instant. */
export async function keepName(id: string, name: string): Promise<void> {
  const key = NOTE_PREFIX + id;
  withNotes((notes) => notes.setItem(key, name));
  await renameScore(id, name);
  withNotes((notes) => notes.getItem(key) === name && notes.removeItem(key));
}

/** Stores the names that a page was closed too soon to store. */
export function finishRenaming(): void {
  withNotes((notes) => {
    for (const [key, name] of Object.entries(notes)) {
      if (key.startsWith(NOTE_PREFIX)) keepName(key.slice(NOTE_PREFIX.length), name);
    }
  });
}
