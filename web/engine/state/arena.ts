import { ArenaSlot } from "../../../core-as/abi/arena.ts";
import { BodyBits } from "../../../core-as/abi/cell.ts";
import { Board } from "../board.ts";
import type { Core } from "../core.ts";
import { type WorldState, worldState } from "./world.ts";

export interface ArenaState extends WorldState {
  /** 1 plus the number of snakes that are longer than the player. */
  rank: number;
  /** Living snakes, the player among them. */
  alive: number;
}

export function arenaState(core: Core, viewRadius: number): ArenaState {
  const board = new Board(core);
  return {
    ...worldState(core, viewRadius, (x, y) => (board.at(x, y) & BodyBits.Head) !== 0),
    rank: core.own(ArenaSlot.Rank),
    alive: core.own(ArenaSlot.Alive),
  };
}
