import { Game } from "../../kernel/game";
import { Point } from "../../kernel/point";
import { Diet } from "../../pilot/fill/diet";
import { LanePilot } from "../../pilot/fill/lane_pilot";
import { Pilot } from "../../pilot/pilot";
import { Rainbow } from "./rainbow";

/** The food lies across up to four cells. */
@final
class RainbowDiet extends Diet {
  constructor(private readonly game: Rainbow) {
    super(game.grid);
  }

  isMeal(cell: Point): bool {
    return this.game.overlapsFood(cell);
  }
}

export function rainbowPilot(opened: Game): Pilot {
  const game = <Rainbow>opened;
  return new LanePilot(game, new RainbowDiet(game));
}
