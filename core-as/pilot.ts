// The second entry: the whole core, and the autopilot beside it.

import { Progress } from "./abi/buffers";
import { Input } from "./abi/input";
import { ModeId } from "./abi/mode";
import { open as openGame } from "./core";
import { createPilot } from "./games/pilots";
import { game } from "./kernel/current";
import { commitClaims } from "./kernel/memory";
import { Point } from "./kernel/point";
import { INPUTS } from "./kernel/shared";
import { Pilot } from "./pilot/pilot";

export * from "./core";

let pilot: Pilot | null = null;

export function open(mode: ModeId, revision: i32): bool {
  if (!openGame(mode, revision)) return false;
  pilot = createPilot(mode, game());
  return commitClaims();
}

/** Like `run`, but the pilot chooses the inputs. */
export function autopilot(count: i32): i32 {
  return play(count, true);
}

/** Where a step needs long thought, this does a slice of that and stops. */
export function autopilotAtOnce(count: i32): i32 {
  return play(count, false);
}

function play(count: i32, waitsForThought: bool): i32 {
  const current = game();
  let played = 0;
  for (; played < count && !current.over; played++) {
    if (!waitsForThought && pilot!.ponder() < Progress.Done) break;
    pilot!.play(current, INPUTS + played * current.seats);
  }
  current.publishAll();
  return played;
}

/** What the pilot would play now for one seat. */
export function advice(seat: i32): Input {
  return game().over ? Input.None : pilot!.decide(seat);
}

/** Leaves up to `limit` inputs that the pilot means to play next, and returns how many. */
export function plan(limit: i32): i32 {
  return game().over ? 0 : pilot!.writePlan(limit);
}

export function plannedCells(): usize {
  return pilot!.plannedCells();
}

/** Does a slice of the thinking for the next step, and returns how far it has come. */
export function ponder(): i32 {
  return game().over ? Progress.Done : pilot!.ponder();
}

export function outOfReach(): Point {
  return pilot!.outOfReach();
}

export function planForPlayer(errorMs: i32): void {
  pilot!.planForPlayer(errorMs);
}
