import type { VNode } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { dailyChallenge, isDate } from "../../../engine/daily.ts";
import { quote } from "../../../engine/errors.ts";
import { useShown } from "../../hooks.ts";
import { dailyLeaderboardLink } from "../leaderboard/choice.ts";
import { Icon, ICONS } from "../../parts/icon.tsx";
import type { PlayContext } from "../play/context.ts";
import { MatchScreen } from "../play/play_route.tsx";
import { DeadEnd } from "../../parts/dead_end.tsx";
import { replaceRoute, type Route } from "../../router.ts";
import { dailyTexts } from "../../texts/en/daily.ts";
import { problemTexts } from "../../texts/en/problems.ts";
import { formatDate } from "../../texts/format.ts";
import { dailyLink, isPlayableDay, today, TODAYS_LINK } from "./days.ts";

/** Says which day's challenge this is, and leads to its leaderboard. */
function DayChip({ match }: PlayContext): VNode {
  const texts = dailyTexts.value;
  const date = match.terms.daily!;
  useShown("chip");
  return (
    <a
      class="play-chip day-chip"
      href={dailyLeaderboardLink(date)}
      title={texts.leaderboard}
      inert={match.phase.value === "playing"}
    >
      <Icon path={ICONS.scores} />
      <strong>{texts.short}</strong>
      <time dateTime={date}>
        {formatDate(Date.parse(date), { month: "short", day: "numeric", timeZone: "UTC" })}
      </time>
    </a>
  );
}

function Challenge({ date }: { date: string }): VNode {
  const terms = useMemo(() => ({ ...dailyChallenge(date), daily: date }), [date]);
  return <MatchScreen terms={terms} Companion={DayChip} />;
}

export function DailyRoute({ route: { subject: date } }: { route: Route }): VNode | null {
  // The address names the day, so that reloading after midnight finds the same unfinished game.
  useLayoutEffect(() => void (date || replaceRoute(dailyLink(today()))), [date]);
  if (!date) return null;
  if (isPlayableDay(date)) return <Challenge date={date} />;
  const texts = dailyTexts.value;
  const opening = (): string =>
    formatDate(Date.parse(date), { dateStyle: "long", timeStyle: "short" });
  return (
    <DeadEnd title={isDate(date) ? texts.notYet : problemTexts.value.badLink}>
      <p>{isDate(date) ? texts.opensAt(opening()) : texts.notADay(quote(date))}</p>
      <a class="button primary" href={TODAYS_LINK}>{texts.playToday}</a>
    </DeadEnd>
  );
}
