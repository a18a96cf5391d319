import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { PilotedMatch } from "../../../play/pilot/piloted_match.ts";
import type { Terms } from "../../../play/terms.ts";
import { useLifetime } from "../../hooks.ts";
import { playLink } from "../../links.ts";
import type { Route } from "../../router.ts";
import type { PlayContext } from "../play/context.ts";
import { MatchScreen } from "../play/play_route.tsx";
import { gameToResume, resumeLink } from "../unfinished/use_unfinished.ts";
import { attachLayers } from "./layers.ts";
import { PilotBar } from "./pilot_bar.tsx";
import { readWatchLink } from "./watch_link.ts";

type WatchingProps = PlayContext & { match: PilotedMatch; pace: number };

/** Whether this tab was reloaded during a round on these terms, which it is about to take up again. */
async function isAboutToResume(terms: Terms): Promise<boolean> {
  const game = await gameToResume();
  return !!game && resumeLink(game.replay) === playLink(terms);
}

function Watching({ match, surface, inLobby, pace }: WatchingProps): VNode {
  useLifetime((signal) => {
    match.pace.value = pace;
    attachLayers(match, surface, signal);
  }, [match, surface]);

  // A round starts by itself, unless the player pressed Stop or another is about to resume.
  const round = match.round.value;
  useLifetime(async (signal) => {
    if (round === 0) return;
    const waits = round === 1 ? await isAboutToResume(match.terms) : inLobby.value;
    if (!waits && !signal.aborted && match.phase.value === "ready") match.play(performance.now());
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
