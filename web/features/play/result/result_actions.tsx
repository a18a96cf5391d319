import type { VNode } from "preact";
import type { Ending } from "../../../scores/round.ts";
import { useLoaded } from "../../../ui/hooks.ts";
import { raceLink, replayLink } from "../../../ui/links.ts";
import { Icon, ICONS } from "../../../ui/parts/icon.tsx";
import { route } from "../../../ui/router.ts";
import { dailyLine, ShareButton } from "../../replays/mod.ts";
import { bestOfDay, bestReplay, record } from "../../scores/mod.ts";
import type { PlayContext } from "../context.ts";
import { playTexts } from "../texts.ts";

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
  const texts = playTexts.value;
  return (
    <div class="small-actions">
      <a href={replayLink(id)}>
        <Icon path={ICONS.watch} /> {texts.watchReplay}
      </a>
      {race && (
        <a
          href={race}
          // In that very race, the link would lead nowhere.
          onClick={() => race === route.peek().hash && match.restart()}
        >
          <Icon path={ICONS.ghost} /> {texts.raceBest}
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
