import { ArenaSlot, Profile } from "../../../../core-as/abi/arena.ts";
import type { Core } from "../../../engine/core.ts";
import type { Position } from "../../geometry.ts";

/** One of the longest snakes, with the position of its head. */
export interface Leader extends Position {
  /** The player's is 0. */
  readonly number: number;
  readonly skin: number;
  readonly length: number;
}

/** `place` counts from 0, and is below `ArenaSlot.LeaderCount`. */
export function leaderAt(core: Core, place: number): Leader {
  const field = (name: Profile): number =>
    core.words[core.own(ArenaSlot.Leaders) / 4 + place * Profile.Count + name];
  return {
    number: field(Profile.Number),
    skin: field(Profile.Skin),
    length: field(Profile.Length),
    x: field(Profile.Head) & 0xffff,
    y: field(Profile.Head) >> 16,
  };
}
