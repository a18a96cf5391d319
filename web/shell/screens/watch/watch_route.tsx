import type { VNode } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { PilotedMatch } from "../../../play/pilot/piloted_match.ts";
import { ownGame } from "../../../play/storage/unfinished.ts";
import { useLifetime } from "../../hooks.ts";
import type { PlayContext } from "../play/context.ts";
import { MatchScreen } from "../play/play_route.tsx";
import type { Route } from "../../router.ts";
import { readWatchLink } from "./watch_link.ts";
import { attachLayers } from "./layers.ts";
import { PilotBar } from "./pilot_bar.tsx";

type WatchingProps = PlayContext & { match: PilotedMatch; pace: number };

function Watching({ match, surface, inLobby, pace }: WatchingProps): VNode {
  useLifetime((signal) => {
    match.pace.value = pace;
    attachLayers(match, surface, signal);
  }, [match, surface]);

  // A round starts by itself, unless the player pressed Stop or a reload is about to resume another.
  const round = match.round.value;
  useLayoutEffect(() => {
    if (round === 0) return;
    const waits = round === 1 ? ownGame() : inLobby.value;
    if (!waits && match.phase.value === "ready") match.play(performance.now());
  }, [round]);

  return <PilotBar match={match} />;
}

/** The play screen, with the autopilot at the controls. */
export function WatchRoute({ route }: { route: Route }): VNode {
  const screen = useMemo(() => {
    const { terms, pace } = readWatchLink(route);
    const Companion = (context: PlayContext): VNode => (
      <Watching {...context} match={context.match as PilotedMatch} pace={pace} />
    );
    return { terms, Companion };
  }, [route]);
  return <MatchScreen {...screen} Kind={PilotedMatch} />;
}
