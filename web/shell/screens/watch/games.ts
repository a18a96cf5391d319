import type { Layer, Painter } from "../../../draw/painter.ts";
import { burnsLayer } from "../../../draw/plan/burns.ts";
import { pathLayer } from "../../../draw/plan/path.ts";
import { timeLapseLayer } from "../../../draw/plan/time_lapse.ts";
import { WorldPainter } from "../../../draw/world/world_painter.ts";
import type { Mode } from "../../../engine/catalog.ts";
import { Core } from "../../../engine/core.ts";
import { loadModule } from "../../../engine/module.ts";
import type { Live } from "../../../play/live.ts";

/** How the pilot's play of one game is shown. */
interface WatchedGame {
  /** Whether filling the board is the aim, so that the share filled means something. */
  readonly fillsBoard: boolean;
  /** What the pilot means to do. Whatever this opens is closed when `signal` aborts. */
  planLayer(live: Live, signal: AbortSignal): Layer | Promise<Layer>;
  /** Drawn under the plan, whoever is playing. */
  groundLayer?(core: Core, painter: Painter): Layer | undefined;
}

function path({ core }: Live): Layer {
  return pathLayer(core);
}

async function burns({ game, core }: Live, signal: AbortSignal): Promise<Layer> {
  const spare = await Core.open(await loadModule(undefined, "pilot"), core.setup);
  if (signal.aborted) spare.close();
  else signal.addEventListener("abort", () => spare.close());
  return burnsLayer(game, core, spare);
}

function timeLapseIfLarge(core: Core, painter: Painter): Layer | undefined {
  return painter instanceof WorldPainter ? timeLapseLayer(core) : undefined;
}

export const WATCHED_GAMES: Record<Mode, WatchedGame> = {
  classic: { fillsBoard: true, planLayer: path },
  orbs: { fillsBoard: false, planLayer: path },
  rainbow: { fillsBoard: true, planLayer: path },
  rush: { fillsBoard: true, planLayer: path },
  lander: { fillsBoard: false, planLayer: burns },
  sandbox: { fillsBoard: true, planLayer: path, groundLayer: timeLapseIfLarge },
  turbo: { fillsBoard: false, planLayer: path },
  expanse: { fillsBoard: false, planLayer: path },
  arena: { fillsBoard: false, planLayer: path },
};
