import type { Surface } from "../../draw/surface.ts";
import type { View } from "../../ui/game/view.ts";
import type { PilotedMatch } from "./piloted_match.ts";
import { pathLayer } from "./planned_path.ts";

/** At speed, a plan would be played out before it was seen, and would only flicker. */
function showsPlan({ pilotHasControls, phase, fastForwarding }: PilotedMatch): boolean {
  return pilotHasControls.peek() &&
    (phase.peek() === "paused" || (phase.peek() === "playing" && !fastForwarding));
}

/** Draws what the pilot means to do over a match's board, until `signal` aborts. */
export async function attachLayers(
  match: PilotedMatch,
  view: View,
  surface: Surface,
  signal: AbortSignal,
): Promise<void> {
  const ground = view.fastForwardLayer?.(match.scene);
  if (ground) surface.addLayer(ground, signal);
  const plan = await view.planLayer?.(match.game, signal) ?? pathLayer(match.scene);
  if (signal.aborted) return;
  surface.addLayer((frame, projection) => showsPlan(match) && plan(frame, projection), signal);
}
