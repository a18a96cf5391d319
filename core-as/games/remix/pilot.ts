import { Game } from "../../kernel/game";
import { Pilot } from "../../pilot/pilot";
import { TilePilot } from "../../pilot/tiles/tile_pilot";
import { Remix } from "./remix";

export function remixPilot(opened: Game): Pilot {
  return new TilePilot(<Remix>opened);
}
