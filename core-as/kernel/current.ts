// How the game of an instance is replaced: `clear`, then `setGame` with one made since.

import { Game } from "./game";
import { commitClaims, releaseClaims } from "./memory";
import { forgetObservations } from "./observations";
import { claimOptionText } from "./options";
import { claimSeatRecords, clearSlots } from "./shared";
import { beginState, endState } from "./snapshot";

let current: Game | null = null;
let currentRules: i32 = 0;

/** Drops the game. Returns the address for the next one's text option, or 0 if memory runs out. */
export function clear(textBytes: i32): usize {
  releaseClaims();
  clearSlots();
  forgetObservations();
  const textAt = claimOptionText(textBytes);
  if (!commitClaims()) return 0;
  beginState();
  return textAt;
}

/** False if memory runs out. */
export function setGame(game: Game, mode: i32, revision: i32): bool {
  current = game;
  currentRules = (revision << 8) | mode;
  endState();
  claimSeatRecords(game.seats);
  return commitClaims();
}

/** The game that this instance holds. The binding opens one before any other call. */
export function game(): Game {
  return changetype<Game>(current);
}

/** Its mode and revision, with which each hash starts. */
export function rules(): i32 {
  return currentRules;
}
