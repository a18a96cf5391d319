import { Input } from "../../abi/input";
import { Cause } from "../../abi/outcome";
import { inputOf } from "../../snake/steering";
import { TileGame } from "../../tiles/tile_game";
import { Pilot } from "../pilot";

/** Goes straight on, and turns where that is barred. */
@final
export class TilePilot extends Pilot {
  constructor(private readonly game: TileGame) {
    super();
  }

  protected reset(): void {}

  protected choose(): Input {
    const snakes = this.game.snakes;
    const heading = snakes.own.heading;
    if (snakes.obstacle(heading) == Cause.None) return Input.None;
    const right = (heading + 1) & 3;
    return inputOf(snakes.obstacle(right) == Cause.None ? right : right ^ 2);
  }

  protected foreseeAfter(choice: Input): void {}
}
