import type { Surface } from "../../../draw/surface.ts";
import type { PilotedMatch } from "../../../play/pilot/piloted_match.ts";
import { WATCHED_GAMES } from "./games.ts";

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
  const { planLayer, groundLayer } = WATCHED_GAMES[match.game.mode];
  const ground = groundLayer?.(match.core, surface.painter);
  if (ground) surface.addLayer(ground, signal);
  const plan = await planLayer(match, signal);
  if (signal.aborted) return;
  surface.addLayer((frame, projection) => showsPlan(match) && plan(frame, projection), signal);
}
