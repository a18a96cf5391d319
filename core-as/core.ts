// The exports, which are the same for every game. The binding validates before it calls.

import { ModeId } from "./abi/mode";
import { Option } from "./abi/option";
import { Status } from "./abi/outcome";
import { game, setGame } from "./current";
import { createGame } from "./factory";
import { fold, restartHash } from "./kernel/hash";
import { commitClaims, releaseMemory } from "./kernel/memory";
import { clearSlots, finishItemList, INPUTS, option } from "./kernel/shared";

export { addressOf } from "./kernel/shared";
export { steered } from "./snake/steering";

/** The mode and its revision, with which each hash starts. */
let rules: i32 = 0;

/** Makes a game with the options left in memory, in place of any other. False if memory runs out. */
export function open(mode: ModeId, revision: i32): bool {
  releaseMemory();
  clearSlots();
  rules = (revision << 8) | mode;
  setGame(createGame(mode, revision));
  return commitClaims();
}

/** Begins a game. Call `build` until it is done before the first step. */
export function restart(seed: u32): void {
  restartHash();
  fold(((<i64>rules) << 32) | seed);
  // Only the options in use count, so that adding one for a new game changes no old hash.
  for (let name = 0; name < Option.Count; name++) {
    if (option(name) != 0) fold(((<i64>name) << 32) | option(name));
  }
  game().restart(seed);
}

export function build(): i32 {
  const progress = game().build();
  game().publishAll();
  return progress;
}

/** Plays up to `count` inputs, replacing each with its effective input. Returns the steps played. */
export function run(count: i32): i32 {
  const current = game();
  let played = 0;
  for (; played < count && current.status == Status.Running; played++) {
    store<u8>(INPUTS + played, current.play(load<u8>(INPUTS + played)));
  }
  current.publishAll();
  return played;
}

export function listItems(limit: i32): i32 {
  game().listItems(limit);
  return finishItemList();
}

export function reveal(left: i32, top: i32, right: i32, bottom: i32): void {
  game().reveal(left, top, right, bottom);
}

export function probe(question: i32, x: i32, y: i32): i32 {
  return game().probe(question, x, y);
}
