import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import type { MatchSettings } from "../../ui/game/live.ts";
import { useLifetime } from "../../ui/hooks.ts";
import { playLink } from "../../ui/links.ts";
import type { Route } from "../../ui/router.ts";
import { gameToResume, MatchScreen, type PlayContext, resumeLink } from "../play/mod.ts";
import { attachLayers } from "./layers.ts";
import { PilotBar } from "./pilot_bar.tsx";
import { pilotKeyRows } from "./pilot_keys.ts";
import { PilotedMatch } from "./piloted_match.ts";
import { linkLike, readWatchLink } from "./watch_link.ts";

type WatchingProps = PlayContext & { match: PilotedMatch; pace: number };

/** Whether this tab was reloaded during a round with these settings, which it is about to take up again. */
async function isAboutToResume(settings: MatchSettings): Promise<boolean> {
  const game = await gameToResume();
  return !!game && resumeLink(game.replay) === playLink(settings);
}

function Watching({ match, view, surface, inLobby, pace }: WatchingProps): VNode {
  useLifetime((signal) => {
    match.pace.value = pace;
    attachLayers(match, view, surface, signal);
  }, [match, surface]);

  // A round starts by itself, unless the player pressed Stop or another is about to resume.
  const round = match.round.value;
  useLifetime(async (signal) => {
    if (round === 0) return;
    const waits = round === 1 ? await isAboutToResume(match.settings) : inLobby.value;
    if (!waits && !signal.aborted && match.phase.value === "ready") match.play(performance.now());
  }, [round]);

  return <PilotBar match={match} view={view} />;
}

/** The play screen, with the autopilot at the controls. */
export function Screen({ route }: { route: Route }): VNode {
  const screen = useMemo(() => {
    const { settings, pace } = readWatchLink(route);
    const Companion = (context: PlayContext): VNode => (
      <Watching {...context} match={context.match as PilotedMatch} pace={pace} />
    );
    return {
      settings,
      variant: { open: PilotedMatch.open, linkLike, keys: pilotKeyRows, Companion },
    };
  }, [route]);
  return <MatchScreen {...screen} />;
}

export { DemoCard as HomeCard } from "./demo_card.tsx";
