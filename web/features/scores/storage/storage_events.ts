// What each tab tells the others about the storage that they share.

import { signal } from "@preact/signals";
import { openChannel } from "../../../ui/browser_database.ts";

/** Changes whenever the scores do, in this tab or another. */
export const scoreChanges = signal(0);

/** Changes whenever an unfinished game is paused, finished or discarded, in this tab or another. */
export const unfinishedChanges = signal(0);

/** The unfinished game that another tab last took over. */
export const takenElsewhere = signal<{ id: string } | undefined>(undefined);

interface StorageEvents {
  scores?: true;
  unfinished?: true;
  taken?: { id: string };
}

function hear({ scores, unfinished, taken }: StorageEvents): void {
  if (scores) scoreChanges.value++;
  if (unfinished) unfinishedChanges.value++;
  if (taken) takenElsewhere.value = taken;
}

const channel = openChannel("coil.1", hear);

/** Tells every tab. This one hears it too, except that a game was taken, since it is the taker. */
export function tell(events: StorageEvents): void {
  channel?.postMessage(events);
  hear({ ...events, taken: undefined });
}
