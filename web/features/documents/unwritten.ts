// A write to the database dies with the page, so what is still waiting then is noted where writing
// takes no time.

import { checkDocument, type KeptDocument } from "../../scores/documents.ts";

/** Followed by a document's id. It differs from the settings' prefix, so that backups leave it out. */
const NOTE_PREFIX = "coil.unwritten.1.";

function attempt(work: () => void): void {
  try {
    work();
  } catch {
    // Blocked, full or damaged: the database's own copy is then all that there is.
  }
}

export function noteUnwritten(kept: KeptDocument): void {
  attempt(() => localStorage.setItem(NOTE_PREFIX + kept.id, JSON.stringify(kept)));
}

/** Hands over each noted document, and forgets its note. */
export function takeUnwritten(take: (kept: KeptDocument) => void): void {
  attempt(() => {
    for (const [key, note] of Object.entries(localStorage)) {
      if (!key.startsWith(NOTE_PREFIX)) continue;
      localStorage.removeItem(key);
      attempt(() => take(checkDocument(JSON.parse(note))));
    }
  });
}
