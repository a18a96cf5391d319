import type { VNode } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { quote } from "../../engine/binding/errors.ts";
import { dailyChallenge, isDate } from "../../engine/daily.ts";
import { isPlayableDay, today } from "../../ui/days.ts";
import { formatDate } from "../../ui/format.ts";
import { dailyLink, TODAYS_LINK } from "../../ui/links.ts";
import { DeadEnd } from "../../ui/parts/dead_end.tsx";
import { Icon, ICONS } from "../../ui/parts/icon.tsx";
import { replaceRoute, type Route } from "../../ui/router.ts";
import { uiTexts } from "../../ui/texts.ts";
import { dailyLeaderboardLink, leaderboardTexts } from "../leaderboard/mod.ts";
import { MatchScreen, type PlayContext } from "../play/mod.ts";
import { dailyTexts } from "./texts.ts";

/** Says which day's challenge this is, and leads to its leaderboard. */
function DayChip({ match }: PlayContext): VNode {
  const texts = dailyTexts.value;
  const date = match.settings.daily!;
  return (
    <a
      class="play-chip day-chip"
      href={dailyLeaderboardLink(date)}
      title={texts.leaderboard}
      inert={match.phase.value === "playing"}
    >
      <Icon path={ICONS.scores} />
      <strong>{leaderboardTexts.value.short}</strong>
      <time dateTime={date}>
        {formatDate(Date.parse(date), { month: "short", day: "numeric", timeZone: "UTC" })}
      </time>
    </a>
  );
}

function Challenge({ date }: { date: string }): VNode {
  const settings = useMemo(() => ({ ...dailyChallenge(date), daily: date }), [date]);
  return <MatchScreen settings={settings} variant={{ Companion: DayChip }} />;
}

export function Screen({ route: { subject: date } }: { route: Route }): VNode | null {
  // The address names the day, so that reloading after midnight finds the same unfinished game.
  useLayoutEffect(() => void (date || replaceRoute(dailyLink(today()))), [date]);
  if (!date) return null;
  if (isPlayableDay(date)) return <Challenge date={date} />;
  const texts = dailyTexts.value;
  const opening = (): string =>
    formatDate(Date.parse(date), { dateStyle: "long", timeStyle: "short" });
  return (
    <DeadEnd title={isDate(date) ? texts.notYet : uiTexts.value.badLink}>
      <p>{isDate(date) ? texts.opensAt(opening()) : texts.notADay(quote(date))}</p>
      <a class="button primary" href={TODAYS_LINK}>{texts.playToday}</a>
    </DeadEnd>
  );
}
