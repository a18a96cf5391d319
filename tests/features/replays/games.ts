import { onTestFinished, vi } from "vitest";
import { checkSetup } from "../../../web/engine/mod.ts";
import { Rerun } from "../../../web/features/replays/rerun.ts";
import { Match } from "../../../web/ui/game/match.ts";

/** Holds the time by which slices end, or moves it at every look, so that no load changes a test. */
export function setWorkClock(msPerLook = 0) {
  let nowMs = 0;
  const spy = vi.spyOn(performance, "now").mockImplementation(() => nowMs += msPerLook);
  onTestFinished(() => spy.mockRestore());
}

export function rerunOf(replay, opening) {
  const lifetime = new AbortController();
  onTestFinished(() => lifetime.abort());
  return Rerun.open(replay, lifetime.signal, opening);
}

/**
 * A game of Classic at 100 ms a step, by a simulated player who presses a key every `pressMs`.
 * `moments` has the time and step after each 10 ms.
 */
export async function gameWithEarlySteps(pressMs, durationMs) {
  const match = await Match.open({ ...checkSetup("classic"), seed: 1 });
  await match.restart();
  match.play(0);
  const moments = [];
  for (let atMs = 10; atMs <= durationMs; atMs += 10) {
    if (atMs % pressMs === 0) match.steer(atMs / pressMs % 4 ? "left" : "up", atMs);
    match.advanceTo(atMs);
    moments.push({ atMs, step: match.game.steps });
  }
  const replay = match.game.replay(match.declarations);
  match.close();
  return { replay, moments };
}
