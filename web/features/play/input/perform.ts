import type { Match } from "../../../ui/game/match.ts";
import { type Action, isDirection, type ViewingAction } from "../../../ui/keys/bindings.ts";

/** Does what a key, a pad's button or the like stands for. `source` names that key. */
export function perform(
  match: Match,
  action: Exclude<Action, "help" | ViewingAction>,
  source: string,
  atMs: number,
): void {
  if (isDirection(action)) match.steer(action, atMs, source);
  else if (action === "thrust" || action === "boost") match.hold(source, atMs);
  else if (action === "undo") match.undoRestart();
  else if (action === "restart" || (action === "start" && match.phase.value === "over")) {
    match.restart();
  } else if (action === "start" || match.inProgress) match.togglePause(atMs);
}
