import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { useLifetime } from "../../hooks.ts";
import type { PlayContext } from "../play/context.ts";
import { MatchScreen } from "../play/play_route.tsx";
import { replaceRoute, type Route } from "../../router.ts";
import { GhostRival } from "./ghost_rival.tsx";
import { raceTerms } from "./race_terms.ts";
import { findReplay } from "../replays/find_replay.ts";
import { type ProvedReplay, WithReplay } from "../replays/with_replay.tsx";
import { gameToResume, resumeLink } from "../unfinished/use_unfinished.ts";

function Race({ rerun, name }: ProvedReplay): VNode {
  const race = useMemo(() => ({
    terms: raceTerms(rerun.replay),
    Companion: (context: PlayContext) => <GhostRival {...context} rerun={rerun} name={name} />,
  }), [rerun]);
  return <MatchScreen {...race} />;
}

/** A ghost may have been deleted, or be out of reach. An unfinished race then goes on without it. */
async function resumeAloneIfNoGhost(route: Route, signal: AbortSignal): Promise<void> {
  const game = await gameToResume();
  if (game?.raceLink !== route.hash) return;
  await findReplay(route).catch(() => signal.aborted || replaceRoute(resumeLink(game.replay)));
}

export function RaceRoute({ route }: { route: Route }): VNode {
  useLifetime((signal) => resumeAloneIfNoGhost(route, signal), [route]);
  return <WithReplay route={route} Screen={Race} />;
}
