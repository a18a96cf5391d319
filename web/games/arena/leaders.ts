import { ArenaFigure, Profile } from "../../../core-as/games/arena/abi.ts";
import type { Position } from "../../draw/geometry.ts";
import type { Scene } from "../../engine/binding/scene.ts";

/** One of the longest snakes, with the position of its head. */
export interface Leader extends Position {
  /** The player's is 0. */
  readonly number: number;
  readonly skin: number;
  readonly length: number;
}

/** The longest snakes, longest first: ten, or as many as are asked for or alive. */
export function leadersOf(scene: Scene, most = Infinity): Leader[] {
  const count = Math.min(most, scene.figure(ArenaFigure.LeaderCount));
  const fields = scene.list(ArenaFigure.Leaders, count * Profile.Count);
  const leaders: Leader[] = [];
  for (let at = 0; at < fields.length; at += Profile.Count) {
    leaders.push({
      number: fields[at + Profile.Number],
      skin: fields[at + Profile.Skin],
      length: fields[at + Profile.Length],
      x: fields[at + Profile.Head] & 0xffff,
      y: fields[at + Profile.Head] >> 16,
    });
  }
  return leaders;
}

/** Nobody leads while the lead is shared, as at the start. */
export function soleLeader(scene: Scene): Leader | undefined {
  const [first, second] = leadersOf(scene, 2);
  return second && first.length > second.length ? first : undefined;
}
