import type { VNode } from "preact";
import { allowedPauses, whyRefused } from "../../scores/admission.ts";
import type { Match } from "../../ui/game/match.ts";
import { Icon, ICONS } from "../../ui/parts/icon.tsx";
import { outbox } from "./outbox_store.ts";
import { leaderboardTexts } from "./texts.ts";

/** What this pause costs, if the game could otherwise go on a leaderboard. */
function Allowance({ match }: { match: Match }): VNode | null {
  const { pauses } = leaderboardTexts.value;
  const { declarations, game: { mode, options }, playedMs, stalled } = match;
  // With a score that any game ranks.
  const game = { ...declarations, mode, options, score: 1 };
  if (!outbox.value.hasLeaderboard || whyRefused(game, Infinity, Date.now())) return null;
  if (stalled) return <p>{pauses.stall}</p>;
  const used = (game.pauses ?? 0) + 1;
  const left = allowedPauses(playedMs) - used;
  return (
    <p role="status" data-urgent={left <= 1}>
      {left > 0 ? pauses.left(left) : left === 0 ? pauses.last : pauses.over(used)}
    </p>
  );
}

/** Covers the board from a pause until its countdown, so that nobody can study it meanwhile. */
export function Veil({ match }: { match: Match }): VNode | null {
  const isVeiled = !match.settings.watched &&
    (match.resuming.value || (match.inProgress && !match.running));
  if (!isVeiled) return null;
  return (
    <div class="veil">
      {/* For a thumb or a mouse. Keys and screen readers have the dock's Resume. */}
      <span onClick={({ timeStamp }) => match.play(timeStamp)}>
        <Icon path={match.inProgress ? ICONS.play : ICONS.pause} />
      </span>
      {match.inProgress && <Allowance match={match} />}
    </div>
  );
}

/** Says before the start that a race through a daily challenge is not ranked. */
export function UnrankedRace({ match }: { match: Match }): VNode | null {
  if (!match.settings.aided || match.phase.value !== "ready" || !outbox.value.hasLeaderboard) {
    return null;
  }
  return <p class="unranked-race">{leaderboardTexts.value.racedDaily}</p>;
}
