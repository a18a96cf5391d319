// What playing a game costs. Work is estimated rather than timed, so that a busy moment refuses nobody.

import type { Game } from "../../engine/game.ts";
import type { RoomGame } from "../../rooms/protocol.ts";
import type { Cost } from "./budget.ts";
import { KIB } from "./limits.ts";

/** A Wasm instance with its buffers, and the objects around it. */
const INSTANCE_BYTES = 256 * KIB;
const STEP_MS = 0.001;
const SNAKE_STEP_MS = 0.0001;

/** For games with no `ms`: Arena's, the only one of them whose steps are costly, and the shortest of any. */
const COSTLY_INTERVAL_MS = 70;
const SHORTEST_INTERVAL_MS = 8;

/** The longest that a round's inputs can be as text. No step takes more than a byte for a seat. */
export function mostInputBytes({ options, race }: RoomGame): number {
  const seconds = race?.seconds ?? Number(options.seconds);
  const steps = Math.ceil(1000 * seconds / Number(options.ms ?? SHORTEST_INTERVAL_MS));
  return steps * Number(options.players ?? 1);
}

/** Of Party's one game, or of each racer's. */
export function costOf(game: RoomGame, opened: Game): Cost {
  const { rivals = 0, ms = COSTLY_INTERVAL_MS } = game.options;
  const stepMs = STEP_MS + SNAKE_STEP_MS * (opened.seats + Number(rivals));
  return {
    bytes: INSTANCE_BYTES + opened.snapshotBytes + textBytesOf(game) + mostInputBytes(game),
    workMs: stepMs * 1000 / Number(ms),
  };
}

/** Of its options, among which may be a level. */
export function textBytesOf({ options }: RoomGame): number {
  return Object.values(options).reduce<number>((sum, value) => sum + String(value).length, 0);
}
