import type { VNode } from "preact";
import type { Ending } from "../../../play/round.ts";
import { record } from "../../../play/storage/record.ts";
import { bestReplay } from "../../../play/storage/scores.ts";
import { SendButton } from "../leaderboard/send_button.tsx";
import { dailyLine } from "../daily/daily_line.ts";
import { bestOfDay } from "../daily/best_of_day.ts";
import { useLoaded } from "../../hooks.ts";
import { Icon } from "../../parts/icon.tsx";
import type { PlayContext } from "../play/context.ts";
import { route } from "../../router.ts";
import { replayTexts } from "../../texts/en/replays.ts";
import { raceLink, replayLink } from "../replays/addresses.ts";
import { LATER_ICONS } from "../../parts/later_icons.ts";
import { ShareButton } from "../sharing/share_button.tsx";

/** The id of the game worth racing next, once this one is kept. */
async function bestId(ending: Ending): Promise<string> {
  await record(ending);
  const best = ending.daily ? await bestOfDay(ending.daily) : (await bestReplay(ending))?.score;
  return best?.hasReplay ? best.id : ending.id;
}

/** What can be done with a game that has just ended. */
export function ResultActions({ match, view }: PlayContext): VNode | null {
  const ending = match.ending.value;
  const rivalId = useLoaded(async () => ending && await bestId(ending), [ending]).value;
  if (!ending?.replay) return null;
  const texts = replayTexts.value;
  const { id, replay, daily, score } = ending;
  const piloted = replay.player === "pilot";
  const race = raceLink(rivalId ?? id);
  return (
    <div class="small-actions">
      <a href={replayLink(id)}>
        <Icon path={LATER_ICONS.watch} /> {texts.replay}
      </a>
      {!piloted && (
        <a
          href={race}
          title={texts.raceBestAdvice}
          // In that very race, the link would lead nowhere.
          onClick={() => race === route.peek().hash && match.restart()}
        >
          <Icon path={LATER_ICONS.ghost} /> {texts.raceBest}
        </a>
      )}
      <ShareButton replay={replay} dailyLine={daily && dailyLine(daily, score, view)} />
      {!piloted && <SendButton scoreId={id} replay={replay} />}
    </div>
  );
}
