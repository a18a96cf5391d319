import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { checkSoloMode, isChanceless } from "../../engine/setup.ts";
import { dailyOf } from "../../ui/days.ts";
import { formatNumber, signOf } from "../../ui/format.ts";
import type { MatchSettings } from "../../ui/game/live.ts";
import { useLifetime, useReading, useShown } from "../../ui/hooks.ts";
import { Icon, ICONS } from "../../ui/parts/icon.tsx";
import { replaceRoute, type Route } from "../../ui/router.ts";
import {
  attachGhost,
  gameToResume,
  MatchScreen,
  type PlayContext,
  resumeLink,
  TimedGhost,
} from "../play/mod.ts";
import { findReplay, type ProvedReplay, type Rerun, WithReplay } from "../replays/mod.ts";
import { isFairGhost } from "./fair_ghost.ts";
import { racingTexts } from "./texts.ts";

type GhostRivalProps = PlayContext & { rerun: Rerun; name: string };

/** Draws a ghost on a match's board, and shows its score with the player's lead. */
function ScoringGhost({ rerun, name, ...context }: GhostRivalProps): VNode {
  const { match } = context;
  const texts = racingTexts.value;
  const scoreSoFar = useSignal(rerun.game.score);
  const playerScore = useReading(match.changes, () => match.game.score);

  useLifetime((signal) => {
    attachGhost(context, rerun, signal, () => scoreSoFar.value = rerun.game.score);
  }, [match, context.surface]);

  // Before and after a round, what counts is the score to beat.
  const score = match.inProgress ? scoreSoFar.value : rerun.replay.score;
  const lead = playerScore.value - score;
  return (
    <p class="play-chip ghost-chip">
      <Icon path={ICONS.ghost} />
      <bdi>{name}</bdi>
      <strong>{formatNumber(score)}</strong>
      {match.phase.value !== "ready" && (
        <span class="gap" data-lead={Math.sign(lead)} title={texts.yourLead}>
          <span class="unseen">{texts.yourLead}</span>
          {signOf(lead) + formatNumber(Math.abs(lead))}
        </span>
      )}
    </p>
  );
}

function GhostRival(props: GhostRivalProps): VNode {
  useShown("ghost");
  const Rival = props.view.timing ? TimedGhost : ScoringGhost;
  return <Rival {...props} name={props.name || racingTexts.value.ghost} />;
}

/** The same game as a replay's. Where the seed changes nothing, it is not fixed, and so not marked. */
function raceSettings(ghost: ProvedReplay): MatchSettings {
  const { replay } = ghost;
  const { options, revision } = replay;
  const mode = checkSoloMode(replay.mode);
  const seed = isChanceless(replay) ? undefined : replay.seed;
  const daily = dailyOf(replay);
  return { mode, options, revision, seed, daily, aided: !!daily && !isFairGhost(ghost) };
}

function Race(ghost: ProvedReplay): VNode {
  const { rerun, name } = ghost;
  const race = useMemo(() => ({
    settings: raceSettings(ghost),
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
