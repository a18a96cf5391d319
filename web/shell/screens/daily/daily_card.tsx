import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { dailyChallenge } from "../../../engine/daily.ts";
import { scoreChanges } from "../../../play/storage/storage_events.ts";
import { dailyLeaderboardLink } from "../leaderboard/choice.ts";
import { useLoaded } from "../../hooks.ts";
import { Dialog } from "../../parts/dialog.tsx";
import { Icon, IconButton, ICONS } from "../../parts/icon.tsx";
import { CopyField } from "../sharing/copy_field.tsx";
import { LATER_ICONS } from "../../parts/later_icons.ts";
import { dailyTexts } from "../../texts/en/daily.ts";
import { menuTexts } from "../../texts/en/menu.ts";
import { replayTexts } from "../../texts/en/replays.ts";
import { formatDate, formatNumber } from "../../texts/format.ts";
import { loadView } from "../../games/mod.ts";
import { bestOfDay } from "./best_of_day.ts";
import { dailyLine, describeChallenge } from "./daily_line.ts";
import { dailyLink, today } from "./days.ts";

/** Today's challenge, on the home screen. */
export function DailyCard(): VNode {
  const texts = dailyTexts.value;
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
        <h2>{texts.title}</h2>
        <p class="quiet">{view && describeChallenge(date, view)}</p>
        {best && <p class="daily-best">{texts.bestToday(formatNumber(best.score))}</p>}
      </div>
      {best && (
        <IconButton
          path={LATER_ICONS.share}
          label={replayTexts.value.share}
          onClick={() => setSharing(true)}
        />
      )}
      <a
        class="icon-button"
        href={dailyLeaderboardLink(date)}
        aria-label={texts.leaderboard}
        title={texts.leaderboard}
      >
        <Icon path={ICONS.scores} />
      </a>
      <a class="button primary" href={dailyLink(date)} aria-label={texts.playToday}>
        <Icon path={ICONS.play} /> <span>{menuTexts.value.play}</span>
      </a>
      {sharing && view && best && (
        <Dialog
          title={replayTexts.value.share}
          onClose={() => setSharing(false)}
        >
          <CopyField label={texts.lineLabel} text={dailyLine(date, best.score, view)} />
        </Dialog>
      )}
    </section>
  );
}
