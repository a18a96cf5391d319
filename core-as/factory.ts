import { ModeId } from "./abi/mode";
import { Game } from "./kernel/game";
import { Classic } from "./snake/classic";

/** The only place that chooses between games, and between revisions of a game's rules. */
export function createGame(mode: ModeId, revision: i32): Game {
  if (mode == ModeId.Classic) return new Classic();
  return unreachable();
}
