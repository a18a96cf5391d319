import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { dailyChallenge } from "../../engine/daily.ts";
import { loadView } from "../../games/views.ts";
import { dailyLink, today } from "../../ui/days.ts";
import { formatDate, formatNumber } from "../../ui/format.ts";
import { useLoaded } from "../../ui/hooks.ts";
import { CopyField } from "../../ui/parts/copy_field.tsx";
import { Dialog } from "../../ui/parts/dialog.tsx";
import { Icon, IconButton, IconLink, ICONS } from "../../ui/parts/icon.tsx";
import { uiTexts } from "../../ui/texts.ts";
import { dailyLeaderboardLink } from "../leaderboard/mod.ts";
import { dailyLine, describeChallenge, replayTexts } from "../replays/mod.ts";
import { bestOfDay, scoreChanges } from "../scores/mod.ts";
import { dailyTexts } from "./texts.ts";

/** Today's challenge, on the home screen. */
export function DailyCard(): VNode {
  const texts = dailyTexts.value;
  const { title, share, lineLabel } = replayTexts.value;
  const date = today();
  const [sharing, setSharing] = useState(false);
  const loaded = useLoaded(async () => {
    const [view, best] = await Promise.all([loadView(dailyChallenge(date).mode), bestOfDay(date)]);
    return { date, view, best };
  }, [date, scoreChanges.value]).value;
  // At midnight, yesterday's stay loaded for a moment.
  const { view, best } = loaded?.date === date ? loaded : { view: undefined, best: undefined };
  const timeMs = Date.parse(date);

  return (
    <section class="daily-card">
      <time dateTime={date}>
        <span>{formatDate(timeMs, { month: "short", timeZone: "UTC" })}</span>
        <strong>{new Date(timeMs).getUTCDate()}</strong>
      </time>
      <div>
        <h2>{title}</h2>
        <p class="quiet">{view && describeChallenge(date, view)}</p>
        {best && <p class="daily-best">{texts.bestToday(formatNumber(best.score))}</p>}
      </div>
      {best && <IconButton path={ICONS.share} label={share} onClick={() => setSharing(true)} />}
      <IconLink path={ICONS.scores} label={texts.leaderboard} href={dailyLeaderboardLink(date)} />
      <a class="button primary" href={dailyLink(date)} aria-label={texts.playToday}>
        <Icon path={ICONS.play} /> <span>{uiTexts.value.play}</span>
      </a>
      {sharing && view && best && (
        <Dialog title={share} onClose={() => setSharing(false)}>
          <CopyField label={lineLabel} text={dailyLine(date, best.score, view)} />
        </Dialog>
      )}
    </section>
  );
}
