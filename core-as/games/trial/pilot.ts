import { Game } from "../../kernel/game";
import { Pilot } from "../../pilot/pilot";
import { TilePilot } from "../../pilot/tiles/tile_pilot";
import { Trial } from "./trial";

export function trialPilot(opened: Game): Pilot {
  return new TilePilot(<Trial>opened);
}
