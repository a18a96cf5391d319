import { Game } from "../../kernel/game";
import { Diet } from "../../pilot/fill/diet";
import { LanePilot } from "../../pilot/fill/lane_pilot";
import { Pilot } from "../../pilot/pilot";
import { Rush } from "./rush";

export function rushPilot(opened: Game): Pilot {
  const game = <Rush>opened;
  return new LanePilot(game, new Diet(game.grid));
}
