import { effect, untracked } from "@preact/signals";
import type { SceneRecord } from "../../engine/binding/scene.ts";
import type { Live } from "./live.ts";

export interface Follower {
  /** The game went back to its start, jumped or is fast-forwarded. The events on the way are not told. */
  onJump(): void;
  /** Steps were played, with these events, if any. */
  onSteps(events: readonly SceneRecord[]): void;
}

/** Tells what befalls the seats on this screen, from now until `signal` aborts. It only reads the game. */
export function followEvents(live: Live, follower: Follower, signal: AbortSignal): void {
  let round: number | undefined;
  let eventsSeen = 0;
  const isOwn = ({ seat }: SceneRecord): boolean =>
    live.audience?.seats.includes(seat) ?? seat === live.scene.seat;
  const stopWatching = effect(() => {
    live.changes.value; // Read so that this runs again at each change.
    const followed = live.round.value === round && !untracked(() => live.fastForwarding);
    const events = followed ? live.scene.eventsSince(eventsSeen).filter(isOwn) : undefined;
    round = live.round.value;
    eventsSeen = live.scene.eventCount;
    untracked(() => events ? follower.onSteps(events) : follower.onJump());
  });
  signal.addEventListener("abort", stopWatching);
}
