import { ArenaSlot } from "../../../core-as/abi/arena.ts";
import type { Core } from "../core.ts";
import { type WorldState, worldState } from "./world.ts";

export interface ArenaState extends WorldState {
  /** 1 plus the number of snakes that are longer than the player. */
  rank: number;
  /** Living snakes, the player among them. */
  alive: number;
}

export function arenaState(core: Core, viewRadius: number): ArenaState {
  return {
    ...worldState(core, viewRadius),
    rank: core.own(ArenaSlot.Rank),
    alive: core.own(ArenaSlot.Alive),
  };
}
