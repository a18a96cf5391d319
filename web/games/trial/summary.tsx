import type { VNode } from "preact";
import { TileFigure } from "../../../core-as/abi/tiles.ts";
import { isRanked } from "../../scores/ranking.ts";
import { formatTime } from "../../ui/format.ts";
import type { SummaryProps } from "../../ui/game/view.ts";
import { mapLink } from "../../ui/links.ts";
import { IconLink, ICONS } from "../../ui/parts/icon.tsx";
import { MEDALS, medalsOf, timeFor } from "./campaign.ts";
import { isBuiltIn, timeOf } from "./levels.ts";
import { MedalIcon } from "./medal.tsx";
import { trialTexts } from "./texts.ts";

function Award({ id, timeMs }: { id: string; timeMs: number }): VNode {
  const texts = trialTexts.value;
  const earned = medalsOf(id, timeMs);
  const medal = earned.at(-1)!;
  const next = MEDALS[MEDALS.indexOf(medal) + 1];
  return (
    <>
      <MedalIcon medal={medal} />
      <p>
        <strong>{texts.medals[medal]}</strong>
        <small>
          {next
            ? texts.toNext(formatTime(timeMs - timeFor(id, next)), texts.medals[next])
            : texts.noneBetter}
        </small>
      </p>
    </>
  );
}

/** The medal and how far the next one is, or else why there is none. */
export function MedalSummary({ live, score }: SummaryProps): VNode | null {
  const texts = trialTexts.value;
  const level = String(score.options.level);
  const builtIn = isBuiltIn(level);
  const isWon = live.game.status === "won";
  if (isWon && !builtIn) return null;
  const foodLeft = live.scene.figure(TileFigure.FoodLeft);
  return (
    <div class="award">
      {isRanked(score)
        ? <Award id={level} timeMs={timeOf(level, score.score)} />
        : <p>{isWon ? texts.noMedal : foodLeft ? texts.foodToGo(foodLeft) : texts.exitToGo}</p>}
      {builtIn && <IconLink path={ICONS.map} label={texts.map} href={mapLink("trial")} />}
    </div>
  );
}
