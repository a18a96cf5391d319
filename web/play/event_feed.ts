import { effect, untracked } from "@preact/signals";
import { Slot } from "../../core-as/abi/slot.ts";
import type { CoreRecord } from "../engine/core.ts";
import type { Live } from "./live.ts";

export interface Follower {
  /** The game went back to its start, jumped or is hurried. The events on the way are not told. */
  onJump(): void;
  /** Steps were played, with these events, if any. */
  onSteps(events: readonly CoreRecord[]): void;
}

/** Tells what happens in a game from now until `signal` aborts. It only reads the game. */
export function followEvents(live: Live, follower: Follower, signal: AbortSignal): void {
  let round: number | undefined;
  let eventsSeen = 0;
  const stopWatching = effect(() => {
    live.changes.value; // Read so that this runs again at each change.
    const followed = live.round.value === round && !untracked(() => live.hurried);
    const events = followed ? live.core.eventsSince(eventsSeen) : undefined;
    round = live.round.value;
    eventsSeen = live.core.slot(Slot.EventCount);
    untracked(() => events ? follower.onSteps(events) : follower.onJump());
  });
  signal.addEventListener("abort", stopWatching);
}
