// The second entry: the whole core, and the autopilot beside it.

import { ModeId } from "./abi/mode";
import { Status } from "./abi/outcome";
import { open as openGame } from "./core";
import { game } from "./current";
import { commitClaims } from "./kernel/memory";
import { INPUTS } from "./kernel/shared";
import { createPilot } from "./pilot/factory";
import { Pilot } from "./pilot/pilot";

export * from "./core";

let pilot: Pilot | null = null;

export function open(mode: ModeId, revision: i32): bool {
  if (!openGame(mode, revision)) return false;
  pilot = createPilot(mode, game());
  return commitClaims();
}

/** Like `run`, but the pilot chooses the inputs. */
export function fly(count: i32): i32 {
  const current = game();
  let played = 0;
  for (; played < count && current.status == Status.Running; played++) {
    store<u8>(INPUTS + played, pilot!.play(current));
  }
  current.publishAll();
  return played;
}

/** Leaves up to `limit` inputs that the pilot means to play next, and returns how many. */
export function plan(limit: i32): i32 {
  return game().status == Status.Running ? pilot!.writePlan(limit) : 0;
}
