// The exports, which are the same for every game. The binding validates before it calls.

import { ModeId } from "./abi/mode";
import { createGame } from "./games/rules";
import { game, rules, setGame } from "./kernel/current";
import { fold, restartHash } from "./kernel/hash";
import { roomForObservations } from "./kernel/observations";
import { foldOptions } from "./kernel/options";
import { finishItemList, INPUTS } from "./kernel/shared";
import { restoreClassIds } from "./kernel/snapshot";

export { clear } from "./kernel/current";
export { addressOf } from "./kernel/shared";
export { steered } from "./snake/steering";

/** After `clear`, makes a game with the options left in memory. False if memory runs out. */
export function open(mode: ModeId, revision: i32): bool {
  return setGame(createGame(mode, revision), mode, revision);
}

/** Begins a game. Call `build` until it is done before the first step. */
export function restart(seed: u32): void {
  restartHash();
  fold(((<i64>rules()) << 32) | seed);
  foldOptions();
  game().restart(seed);
}

export function build(): i32 {
  const progress = game().build();
  game().publishAll();
  return progress;
}

/** Plays up to `count` steps, replacing each input with its effective one. Returns the steps played. */
export function run(count: i32): i32 {
  const current = game();
  let played = 0;
  for (; played < count && !current.over; played++) {
    current.playStep(INPUTS + played * current.seats);
  }
  current.publishAll();
  return played;
}

/** Called once a snapshot has been copied in. */
export function restored(): void {
  restoreClassIds();
  game().publishAll();
}

/** Draws all chance from here on anew. */
export function reseed(seed: u32): void {
  fold(seed);
  game().reseed(seed);
  game().publishAll();
}

export function listItems(seat: i32, limit: i32): i32 {
  game().listItems(seat, limit);
  return finishItemList();
}

export function reveal(left: i32, top: i32, right: i32, bottom: i32): void {
  game().reveal(left, top, right, bottom);
}

export function probe(question: i32, x: i32, y: i32): i32 {
  return game().probe(question, x, y);
}

/** The address of what each seat sees, or 0 if memory runs out. It may grow memory. No page calls it. */
export function observe(radius: i32): usize {
  if (isDefined(ONLY_GAME)) {
    return 0;
  } else {
    const to = roomForObservations(game().seats * (2 * radius + 1) * (2 * radius + 1));
    if (to != 0) game().observe(radius, to);
    return to;
  }
}
