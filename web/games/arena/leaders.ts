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

/** `place` counts from 0, and is below `ArenaFigure.LeaderCount`. */
export function leaderAt(scene: Scene, place: number): Leader {
  const fields = scene.list(ArenaFigure.Leaders, (place + 1) * Profile.Count);
  const field = (name: Profile): number => fields[place * Profile.Count + name];
  return {
    number: field(Profile.Number),
    skin: field(Profile.Skin),
    length: field(Profile.Length),
    x: field(Profile.Head) & 0xffff,
    y: field(Profile.Head) >> 16,
  };
}
