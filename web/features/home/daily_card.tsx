import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { dailyChallenge } from "../../engine/daily.ts";
import type { Views } from "../../games/views.ts";
import { today } from "../../ui/days.ts";
import { formatDate, formatNumber } from "../../ui/format.ts";
import { useLoaded } from "../../ui/hooks.ts";
import { dailyLink } from "../../ui/links.ts";
import { CopyField } from "../../ui/parts/copy_field.tsx";
import { Dialog } from "../../ui/parts/dialog.tsx";
import { Icon, IconButton, IconLink, ICONS } from "../../ui/parts/icon.tsx";
import { dailyLeaderboardLink } from "../leaderboard/mod.ts";
import { gamesBetween, scoreChanges } from "../scores/mod.ts";
import { dailyLine, describeChallenge, sharingTexts } from "../sharing/mod.ts";
import { type DailyRecord, dailyRecord, WEEK } from "./streak.ts";
import { homeTexts } from "./texts.ts";

function Streak({ record }: { record?: DailyRecord }): VNode {
  const texts = homeTexts.value;
  return (
    <p class="streak">
      <span aria-hidden="true">
        {Array.from({ length: WEEK }, (_, day) => <i key={day} data-played={record?.week[day]} />)}
      </span>
      {record && (record.streak > 0 ? <b>{texts.streak(record.streak)}</b> : texts.noStreak)}
    </p>
  );
}

/** Today's challenge, with the player's best in it and their streak. */
export function DailyCard({ views }: { views: Views }): VNode {
  const texts = homeTexts.value;
  const { title, share, lineLabel } = sharingTexts.value;
  const date = today();
  const view = views[dailyChallenge(date).mode];
  const [sharing, setSharing] = useState(false);
  const loaded = useLoaded(
    async () => ({ date, ...await dailyRecord(date, gamesBetween) }),
    [date, scoreChanges.value],
  ).value;
  // At midnight, yesterday's stays loaded for a moment.
  const record = loaded?.date === date ? loaded : undefined;
  const best = record?.bestToday;
  const timeMs = Date.parse(date);

  return (
    <section class="daily-card">
      <header>
        <time dateTime={date}>
          <span>{formatDate(timeMs, { month: "short", timeZone: "UTC" })}</span>
          <strong>{new Date(timeMs).getUTCDate()}</strong>
        </time>
        <div>
          <h2>{title}</h2>
          <p>{describeChallenge(date, view)}</p>
        </div>
        <a class="button" href={dailyLink(date)} aria-label={texts.playToday}>
          <Icon path={ICONS.play} />
        </a>
      </header>
      <footer>
        <div>
          <Streak record={record} />
          {best && <p class="daily-best">{texts.bestToday(formatNumber(best.score))}</p>}
        </div>
        {best && <IconButton path={ICONS.share} label={share} onClick={() => setSharing(true)} />}
        <IconLink
          path={ICONS.scores}
          label={texts.dailyLeaderboard}
          href={dailyLeaderboardLink(date)}
        />
      </footer>
      {sharing && best && (
        <Dialog title={share} onClose={() => setSharing(false)}>
          <CopyField label={lineLabel} text={dailyLine(date, best.score, view)} />
        </Dialog>
      )}
    </section>
  );
}
