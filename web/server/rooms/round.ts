import type { Replay } from "../../engine/replay/format.ts";
import type { Round } from "../../rooms/protocol.ts";
import type { Budget, Share } from "./budget.ts";
import type { ChosenGame } from "./chosen_game.ts";
import type { Connection } from "./connection.ts";
import type { RoomLimits } from "./limits.ts";
import type { MessageOf } from "./messages.ts";
import type { Player, Roster } from "./roster.ts";
import type { Scheduler } from "./scheduler.ts";

/** What a round is given by its room. */
export interface RoundParts {
  readonly number: number;
  readonly seed: number;
  readonly game: ChosenGame;
  readonly limits: RoomLimits;
  readonly scheduler: Scheduler;
  readonly budget: Budget;
  /** The room frees it after the round. */
  readonly share: Share;
  readonly roster: Roster;
  /** Everyone in the room. A watcher has no player. */
  readonly present: ReadonlyMap<Connection, Player | undefined>;
  /** Sends the round again. */
  catchUp(connection: Connection): void;
  /** Asks the room to end the round. */
  onOver(): void;
}

/** A round of Party or a race, from its countdown to its end. */
export interface LiveRound {
  readonly number: number;
  readonly startAtMs: number;
  /** A player has a new connection, and may be new to the round. */
  enter(player: Player): void;
  /** A player's connection has ended. */
  lose(player: Player): void;
  /** A player has left the room. */
  forget(player: Player): void;
  take(player: Player, message: MessageOf<"input" | "played">): void;
  /** Sends all that a connection needs to follow the round from here. */
  sendTo(connection: Connection): void;
  /** Brings the players' results up to date. */
  readScores(): void;
  /** Ends it and frees its games. */
  close(): { contenders: Player[]; replay?: Replay };
}

export function headOf({ number, seed, game }: RoundParts, startAtMs: number): Round {
  return { number, game: game.played, seed, startAtMs };
}
