// What each tab tells the others about the storage that they share.

import { signal } from "@preact/signals";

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

let channel: BroadcastChannel | undefined;

function hear({ scores, unfinished, taken }: StorageEvents): void {
  if (scores) scoreChanges.value++;
  if (unfinished) unfinishedChanges.value++;
  if (taken) takenElsewhere.value = taken;
}

try {
  channel = new BroadcastChannel("coil.1");
  channel.onmessage = ({ data }) => hear(data);
} catch {
  // A browser that blocks storage may block this too, and then there is nothing to tell.
}

/** Tells every tab. This one hears it too, except that a game was taken, since it is the taker. */
export function tell(events: StorageEvents): void {
  channel?.postMessage(events);
  hear({ ...events, taken: undefined });
}
