import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { catalog } from "../../engine/catalog.ts";
import type { Replay } from "../../engine/replay/format.ts";
import { dailyOf } from "../../ui/days.ts";
import type { MatchSettings } from "../../ui/game/live.ts";
import { useLifetime } from "../../ui/hooks.ts";
import { replaceRoute, type Route } from "../../ui/router.ts";
import { gameToResume, MatchScreen, type PlayContext, resumeLink } from "../play/mod.ts";
import { findReplay, type ProvedReplay, WithReplay } from "../replays/mod.ts";
import { GhostRival } from "./ghost_rival.tsx";

/** The same game as a replay's. Where the seed changes nothing, it is not fixed, and so not marked. */
function raceSettings(replay: Replay): MatchSettings {
  const { mode, options, revision } = replay;
  const seed = catalog[mode].chanceless ? undefined : replay.seed;
  return { mode, options, revision, seed, daily: dailyOf(replay) };
}

function Race({ rerun, name }: ProvedReplay): VNode {
  const race = useMemo(() => ({
    settings: raceSettings(rerun.replay),
    variant: {
      Companion: (context: PlayContext) => <GhostRival {...context} rerun={rerun} name={name} />,
    },
  }), [rerun]);
  return <MatchScreen {...race} />;
}

/** A ghost may have been deleted, or be out of reach. An unfinished race then goes on without it. */
async function resumeAloneIfNoGhost(route: Route, signal: AbortSignal): Promise<void> {
  const game = await gameToResume();
  if (game?.raceLink !== route.hash) return;
  await findReplay(route).catch(() => signal.aborted || replaceRoute(resumeLink(game.replay)));
}

export function Screen({ route }: { route: Route }): VNode {
  useLifetime((signal) => resumeAloneIfNoGhost(route, signal), [route]);
  return <WithReplay route={route} Screen={Race} />;
}
