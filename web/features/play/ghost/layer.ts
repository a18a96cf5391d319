import type { Rerun } from "../../replays/mod.ts";
import type { PlayContext } from "../context.ts";
import { Ghost } from "./ghost.ts";

/** Draws a replay on a match's board, in step with each round, until `signal` aborts. */
export function attachGhost(
  { match, surface }: PlayContext,
  rerun: Rerun,
  signal: AbortSignal,
  onFrame?: () => void,
): void {
  const ghost = new Ghost(rerun);
  surface.addLayer((frame, projection) => {
    if (rerun.closed) return;
    if (match.phase.peek() !== "ready") ghost.advanceTo(match.playedMs);
    onFrame?.();
    if (!ghost.visible) return;
    surface.painter.paintGhost({ ...frame, glide: ghost.glide }, projection, rerun.game.sceneOf(0));
  }, signal);
  signal.addEventListener("abort", match.round.subscribe(() => rerun.closed || ghost.restart()));
}
