import type { VNode } from "preact";
import type { Ending } from "../../../play/round.ts";
import { record } from "../../../play/storage/record.ts";
import { bestReplay } from "../../../play/storage/scores.ts";
import { useLoaded } from "../../hooks.ts";
import { Icon } from "../../parts/icon.tsx";
import { LATER_ICONS } from "../../parts/later_icons.ts";
import { route } from "../../router.ts";
import { scoreTexts } from "../../texts/en/scores.ts";
import { bestOfDay } from "../daily/best_of_day.ts";
import { dailyLine } from "../daily/daily_line.ts";
import type { PlayContext } from "../play/context.ts";
import { raceLink, replayLink } from "../replays/addresses.ts";
import { ShareButton } from "../sharing/share_button.tsx";

/** The link that races the player's best, once this game is kept. There may be no best yet. */
async function bestRaceLink(ending: Ending): Promise<string | undefined> {
  if (ending.marks.includes("pilot")) return undefined;
  await record(ending);
  const best = ending.daily ? await bestOfDay(ending.daily) : (await bestReplay(ending))?.score;
  return best?.hasReplay ? raceLink(best.id) : undefined;
}

/** What can be done with the replay of a game that has just ended. */
export function ResultActions(
  { ending, match, view }: { ending: Ending } & PlayContext,
): VNode | null {
  const race = useLoaded(() => bestRaceLink(ending), [ending]).value;
  const { id, replay, daily, score, marks } = ending;
  if (!replay) return null;
  const texts = scoreTexts.value;
  return (
    <div class="small-actions">
      <a href={replayLink(id)}>
        <Icon path={LATER_ICONS.watch} /> {texts.watchReplay}
      </a>
      {race && (
        <a
          href={race}
          // In that very race, the link would lead nowhere.
          onClick={() => race === route.peek().hash && match.restart()}
        >
          <Icon path={LATER_ICONS.ghost} /> {texts.raceBest}
        </a>
      )}
      <ShareButton
        replay={replay}
        label={texts.shareLink}
        dailyLine={daily && dailyLine(daily, score, view, marks)}
      />
    </div>
  );
}
