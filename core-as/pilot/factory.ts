import { ModeId } from "../abi/mode";
import { Game } from "../kernel/game";
import { Lander } from "../lander/lander";
import { Arena } from "../snake/arena/arena";
import { Classic } from "../snake/classic";
import { Expanse } from "../snake/expanse/expanse";
import { Orbs } from "../snake/orbs";
import { Rainbow } from "../snake/rainbow";
import { Sandbox } from "../snake/sandbox/sandbox";
import { SnakeGame } from "../snake/snake_game";
import { Turbo } from "../snake/turbo/turbo";
import { ClassicDiet, Diet, RainbowDiet } from "./fill/diets";
import { LanePilot } from "./fill/lane_pilot";
import { TourPilot } from "./fill/tour_pilot";
import { ArenaScene } from "./forage/arena_scene";
import { ExpanseScene } from "./forage/expanse_scene";
import { Forager } from "./forage/forager";
import { OrbsScene } from "./forage/orbs_scene";
import { TurboScene } from "./forage/turbo_scene";
import { LanderPilot } from "./lander_pilot";
import { Pilot } from "./pilot";

/** The lane pilot claims 44 bytes a cell, and may search the whole board within one step. */
const MOST_CELLS_FOR_LANES = 256 * 256;

/** The only place that chooses between pilots. `game` is the one that `createGame` made for `mode`. */
export function createPilot(mode: ModeId, game: Game): Pilot {
  if (mode == ModeId.Classic) return new LanePilot(<Classic>game, new ClassicDiet(<Classic>game));
  if (mode == ModeId.Orbs) return new Forager(game, new OrbsScene(<Orbs>game));
  if (mode == ModeId.Rainbow) return new LanePilot(<Rainbow>game, new RainbowDiet(<Rainbow>game));
  if (mode == ModeId.Rush) return plainLanePilot(<SnakeGame>game);
  if (mode == ModeId.Lander) return new LanderPilot((<Lander>game).craft);
  if (mode == ModeId.Sandbox) return sandboxPilot(<Sandbox>game);
  if (mode == ModeId.Turbo) return new Forager(game, new TurboScene(<Turbo>game));
  if (mode == ModeId.Expanse) return new Forager(game, new ExpanseScene(<Expanse>game));
  if (mode == ModeId.Arena) return new Forager(game, new ArenaScene(<Arena>game));
  return unreachable();
}

function plainLanePilot(game: SnakeGame): Pilot {
  return new LanePilot(game, new Diet(game.grid));
}

function sandboxPilot(game: Sandbox): Pilot {
  if (game.grid.cellCount <= MOST_CELLS_FOR_LANES) return plainLanePilot(game);
  return new TourPilot(game);
}
