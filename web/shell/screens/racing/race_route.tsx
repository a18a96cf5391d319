import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import type { PlayContext } from "../play/context.ts";
import { MatchScreen } from "../play/play_route.tsx";
import type { Route } from "../../router.ts";
import { GhostRival } from "./ghost_rival.tsx";
import { raceTerms } from "./race_terms.ts";
import { type ProvedReplay, WithReplay } from "../replays/with_replay.tsx";

function Race({ rerun, name }: ProvedReplay): VNode {
  const race = useMemo(() => ({
    terms: raceTerms(rerun.replay),
    Companion: (context: PlayContext) => <GhostRival {...context} rerun={rerun} name={name} />,
  }), [rerun]);
  return <MatchScreen {...race} />;
}

export function RaceRoute({ route }: { route: Route }): VNode {
  return <WithReplay route={route} Screen={Race} />;
}
