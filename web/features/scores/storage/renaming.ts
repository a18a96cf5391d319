// A write to the database dies with the page, so a new name is first noted where writing takes no time.

import { renameScore } from "./changes.ts";

/** Followed by a game's id. It differs from the settings' prefix, so that backups leave it out. */
const NOTE_PREFIX = "coil.renaming.1.";

function withNotes(use: (notes: Storage) => void): void {
  try {
    use(localStorage);
  } catch {
    // Blocked or full: the name is then kept only if the page lasts a moment longer.
  }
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
