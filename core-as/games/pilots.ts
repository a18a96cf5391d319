import { ModeId } from "../abi/mode";
import { Game } from "../kernel/game";
import { Pilot } from "../pilot/pilot";
import { arenaPilot } from "./arena/pilot";
import { classicPilot } from "./classic/pilot";
import { expansePilot } from "./expanse/pilot";
import { landerPilot } from "./lander/pilot";
import { orbsPilot } from "./orbs/pilot";
import { partyPilot } from "./party/pilot";
import { rainbowPilot } from "./rainbow/pilot";
import { remixPilot } from "./remix/pilot";
import { rushPilot } from "./rush/pilot";
import { sandboxPilot } from "./sandbox/pilot";
import { trialPilot } from "./trial/pilot";
import { turboPilot } from "./turbo/pilot";

/** The only place that chooses between pilots. `game` is the one that `createGame` made for `mode`. */
export function createPilot(mode: ModeId, game: Game): Pilot {
  if (mode == ModeId.Classic) return classicPilot(game);
  if (mode == ModeId.Orbs) return orbsPilot(game);
  if (mode == ModeId.Rainbow) return rainbowPilot(game);
  if (mode == ModeId.Rush) return rushPilot(game);
  if (mode == ModeId.Lander) return landerPilot(game);
  if (mode == ModeId.Sandbox) return sandboxPilot(game);
  if (mode == ModeId.Turbo) return turboPilot(game);
  if (mode == ModeId.Expanse) return expansePilot(game);
  if (mode == ModeId.Arena) return arenaPilot(game);
  if (mode == ModeId.Trial) return trialPilot(game);
  if (mode == ModeId.Remix) return remixPilot(game);
  if (mode == ModeId.Party) return partyPilot(game);
  return unreachable();
}
