import type { Layer } from "../../../draw/painter.ts";
import { burnsLayer } from "../../../draw/plan/burns.ts";
import { pathLayer } from "../../../draw/plan/path.ts";
import { timeLapseLayer } from "../../../draw/plan/time_lapse.ts";
import type { Surface } from "../../../draw/surface.ts";
import { WorldPainter } from "../../../draw/world/world_painter.ts";
import type { Mode } from "../../../engine/catalog.ts";
import { Core } from "../../../engine/core.ts";
import { loadModule } from "../../../engine/module.ts";
import type { PilotedMatch } from "../../../play/pilot/piloted_match.ts";

interface Layers {
  readonly plan: Layer;
  /** Under the plan, whoever is playing. */
  readonly ground?: Layer;
}

type MakeLayers = (
  match: PilotedMatch,
  surface: Surface,
  signal: AbortSignal,
) => Layers | Promise<Layers>;

/** The games that show more than, or something other than, a path. */
const OWN_LAYERS: Partial<Record<Mode, MakeLayers>> = {
  async lander({ game, core }, _surface, signal) {
    const spare = await Core.open(await loadModule(undefined, "pilot"), core.setup);
    if (signal.aborted) spare.close();
    else signal.addEventListener("abort", () => spare.close());
    return { plan: burnsLayer(game, core, spare) };
  },
  sandbox: ({ core }, { painter }) => ({
    plan: pathLayer(core),
    ground: painter instanceof WorldPainter ? timeLapseLayer(core) : undefined,
  }),
};

/** At speed, a plan would be played out before it was seen, and would only flicker. */
function showsPlan({ flying, phase, hurried }: PilotedMatch): boolean {
  return flying.peek() && (phase.peek() === "paused" || (phase.peek() === "playing" && !hurried));
}

/** Draws what the pilot means to do over a match's board, until `signal` aborts. */
export async function attachLayers(
  match: PilotedMatch,
  surface: Surface,
  signal: AbortSignal,
): Promise<void> {
  const own = OWN_LAYERS[match.game.mode];
  const { plan, ground } = own
    ? await own(match, surface, signal)
    : { plan: pathLayer(match.core) };
  if (signal.aborted) return;
  const layers: Layer[] = [(...drawn) => showsPlan(match) && plan(...drawn)];
  if (ground) layers.unshift(ground);
  for (const layer of layers) {
    surface.layers.add(layer);
    signal.addEventListener("abort", () => surface.layers.delete(layer));
  }
}
