import { ModeId } from "./abi/mode";
import { Game } from "./kernel/game";
import { Lander } from "./lander/lander";
import { Arena } from "./snake/arena/arena";
import { Classic } from "./snake/classic";
import { Expanse } from "./snake/expanse/expanse";
import { Orbs } from "./snake/orbs";
import { Rainbow } from "./snake/rainbow";
import { Rush } from "./snake/rush";
import { Sandbox } from "./snake/sandbox/sandbox";
import { Turbo } from "./snake/turbo/turbo";

/** The only place that chooses between games, and between revisions of a game's rules. */
export function createGame(mode: ModeId, revision: i32): Game {
  if (mode == ModeId.Classic) return new Classic();
  if (mode == ModeId.Orbs) return new Orbs();
  if (mode == ModeId.Rainbow) return new Rainbow();
  if (mode == ModeId.Rush) return new Rush();
  if (mode == ModeId.Lander) return new Lander();
  if (mode == ModeId.Sandbox) return new Sandbox();
  if (mode == ModeId.Turbo) return new Turbo();
  if (mode == ModeId.Expanse) return new Expanse();
  if (mode == ModeId.Arena) return new Arena();
  return unreachable();
}
