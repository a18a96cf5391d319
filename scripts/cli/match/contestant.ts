import type { InputName } from "../../../web/engine/binding/inputs.ts";
import type { Game } from "../../../web/engine/game.ts";

/** For a program to start, or a server to wake, before its first answer. */
export const START_UP_MS = 5000;

/** Why a bot went straight on. */
export class Fault {
  constructor(readonly kind: "late" | "wrong" | "dead", readonly detail: string = "") {}
}

/** One bot in one game. */
export interface Contestant {
  /** Its answer to the game as it stands, within its time. It is asked only while its snake lives. */
  move(): Promise<InputName | Fault>;
  /** The game is over, or given up. Nothing of the bot is left running afterwards. */
  finish(): Promise<void>;
}

export interface Seating {
  readonly game: Game;
  readonly seat: number;
  readonly timeoutMs: number;
  /** By seat. */
  readonly names: readonly string[];
}

export function pilotContestant({ game, seat }: Seating): Contestant {
  return { move: () => Promise.resolve(game.advice(seat)), finish: () => Promise.resolve() };
}
