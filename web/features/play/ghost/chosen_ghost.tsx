import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import type { Replay } from "../../../engine/replay/format.ts";
import { ghostChoice } from "../../../ui/game/ghost_choice.ts";
import { useLifetime, useLoaded } from "../../../ui/hooks.ts";
import { Rerun } from "../../replays/mod.ts";
import { bestReplay, scoreChanges } from "../../scores/mod.ts";
import type { PlayContext } from "../context.ts";
import { ghostTexts } from "./texts.ts";
import { TimedGhost } from "./timed_ghost.tsx";

/** Where the autopilot has no run, the player's best stands in. */
async function chosenRun({ match, view }: PlayContext): Promise<Replay | undefined> {
  const choice = ghostChoice.peek();
  if (choice === "none") return undefined;
  const pilots = choice === "pilot" && await view.timing!.pilotRun(match.settings.options);
  return pilots || (await bestReplay(match.settings))?.replay;
}

/** The ghost that runs beside the player in a race against the clock, unless a link names another. */
export function ChosenGhost(context: PlayContext): VNode | null {
  // A new best takes over with the next round: its result is still measured against the old one.
  const changes = useRef(0);
  if (context.match.phase.value !== "over") changes.current = scoreChanges.value;
  const replay = useLoaded(() => chosenRun(context), [ghostChoice.value, changes.current]).value;
  const [rerun, setRerun] = useState<Rerun>();
  const key = replay && replay.player + replay.hash;

  useLifetime(async (signal) => {
    setRerun(undefined);
    // A run that cannot be played again, such as a damaged one from a backup, is no ghost.
    const opened = replay && await Rerun.open(replay, signal).catch(() => undefined);
    if (!signal.aborted) setRerun(opened);
  }, [key]);

  if (!rerun || rerun.closed) return null;
  const name = ghostTexts.value[rerun.replay.player === "pilot" ? "pilot" : "best"];
  return <TimedGhost key={key} {...context} rerun={rerun} name={name} />;
}
