import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Slot } from "../../../../core-as/abi/slot.ts";
import { bindings } from "../../../play/input/bindings.ts";
import { record, scoreOf } from "../../../play/storage/record.ts";
import { useLoaded } from "../../hooks.ts";
import { scoreTexts } from "../../texts/en/scores.ts";
import { formatNumber } from "../../texts/format.ts";
import type { PlayContext } from "../play/context.ts";
import { keyLabel } from "../play/hints.ts";
import { Marks } from "../scores/score_words.tsx";
import { StorageWarning } from "../scores/storage_warning.tsx";
import { ResultActions } from "./result_actions.tsx";
import { ResultName } from "./result_name.tsx";
import { Comparison, standingOf } from "./standing.tsx";

/** Why the game ended, its score against the best, its name, and what to do next. */
export function Result(context: PlayContext): VNode {
  const { match, view, surface } = context;
  const { game, core } = match;
  const texts = scoreTexts.value;
  const [ending] = useState(match.ending.value!);
  const [score] = useState(() => scoreOf(ending));
  /** False if another tab scored the game first. */
  const standing = useLoaded(async () => await record(ending) && standingOf(score), []).value;

  const cause = game.cause ?? "won";
  const headline = match.playedBy === "pilot"
    ? texts.pilotEndings[cause]
    : view.texts.value.endings?.[cause] ?? texts.endings[cause];
  const piloted = score.marks.includes("pilot");
  const [restartKey] = bindings.value.restart;
  const { left, scale } = surface.projection;
  const endedOnLeft = left + scale * core.slot(Slot.HeadX) < surface.canvas.width / 2;

  return (
    <section class="panel result" data-side={endedOnLeft ? "right" : "left"}>
      <div class="outcome" role="alert">
        <h2>{headline}</h2>
        <p class="final-score">{formatNumber(score.score)}</p>
        <div class="standing">
          {standing && <Comparison score={score} {...standing} />}
          <p>
            <Marks {...score} />
          </p>
        </div>
      </div>
      {view.Summary && <view.Summary core={core} match={match} />}
      {piloted && <p class="quiet">{texts.piloted}</p>}
      {standing === false && <p class="warning" role="status">{texts.scoredElsewhere}</p>}
      {!score.hasReplay && <p class="warning" role="status">{texts.replayTooLong}</p>}
      <StorageWarning />
      {!piloted && standing !== false && (
        <ResultName score={score} replay={ending.replay} controls={match.controls} />
      )}
      <footer>
        <ResultActions ending={ending} {...context} />
        <button type="button" class="button primary" onClick={() => match.restart()}>
          {match.terms.watched ? texts.watchAnother : texts.playAgain}{" "}
          {restartKey && <kbd aria-hidden="true">{keyLabel(restartKey)}</kbd>}
        </button>
      </footer>
    </section>
  );
}
