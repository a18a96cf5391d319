import { ModeId } from "../abi/mode";
import { Game } from "../kernel/game";
import { Arena } from "./arena/arena";
import { Classic } from "./classic/classic";
import { Expanse } from "./expanse/expanse";
import { Lander } from "./lander/lander";
import { Orbs } from "./orbs/orbs";
import { Party } from "./party/party";
import { Rainbow } from "./rainbow/rainbow";
import { Remix } from "./remix/remix";
import { Rush } from "./rush/rush";
import { Sandbox } from "./sandbox/sandbox";
import { Trial } from "./trial/trial";
import { Turbo } from "./turbo/turbo";

/** The only place that chooses between games, and between revisions of a game's rules. */
export function createGame(wanted: ModeId, revision: i32): Game {
  // Given to the compiler for a page's build. The choice is then a constant, and the other games are left out.
  const mode: ModeId = isDefined(ONLY_GAME) ? ONLY_GAME : wanted;
  if (mode == ModeId.Classic) return new Classic();
  if (mode == ModeId.Orbs) return new Orbs();
  if (mode == ModeId.Rainbow) return new Rainbow();
  if (mode == ModeId.Rush) return new Rush();
  if (mode == ModeId.Lander) return new Lander();
  if (mode == ModeId.Sandbox) return new Sandbox();
  if (mode == ModeId.Turbo) return new Turbo();
  if (mode == ModeId.Expanse) return new Expanse();
  if (mode == ModeId.Arena) return new Arena();
  if (mode == ModeId.Trial) return new Trial();
  if (mode == ModeId.Remix) return new Remix();
  if (mode == ModeId.Party) return new Party();
  return unreachable();
}
