import { Pace } from "../../abi/crowd";
import { Input } from "../../abi/input";
import { Game } from "../../kernel/game";
import { CrowdSurroundings } from "../../pilot/forage/crowd_surroundings";
import { Forager } from "../../pilot/forage/forager";
import { Pilot } from "../../pilot/pilot";
import { Party } from "./party";

/** One forager serves every seat, since among other snakes it plans anew at each step. */
@final
class PartyPilot extends Forager {
  constructor(
    private readonly party: Party,
    private readonly crowd: CrowdSurroundings,
  ) {
    super(party, crowd);
  }

  protected choose(): Input {
    const snake = this.party.roster.first.later(this.seat);
    this.crowd.snake = snake;
    // With one fixed way, a crowd of pilots would drift to that side.
    this.crowd.favouredWay = snake.heading;
    this.reset();
    return snake.pace == Pace.Dead ? Input.None : super.choose();
  }
}

export function partyPilot(opened: Game): Pilot {
  const game = <Party>opened;
  return new PartyPilot(game, new CrowdSurroundings(game.field, game.roster.first));
}
