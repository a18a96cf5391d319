import { Game } from "./kernel/game";

let current: Game | null = null;

export function setGame(game: Game): void {
  current = game;
}

/** The game that this instance holds. The binding opens one before any other call. */
export function game(): Game {
  return changetype<Game>(current);
}
