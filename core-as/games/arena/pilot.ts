import { Game } from "../../kernel/game";
import { CrowdSurroundings } from "../../pilot/forage/crowd_surroundings";
import { Forager } from "../../pilot/forage/forager";
import { Pilot } from "../../pilot/pilot";
import { Arena } from "./arena";

export function arenaPilot(opened: Game): Pilot {
  const game = <Arena>opened;
  return new Forager(game, new CrowdSurroundings(game.field, game.roster.first));
}
