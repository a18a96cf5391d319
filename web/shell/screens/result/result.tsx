import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Slot } from "../../../../core-as/abi/slot.ts";
import { bindings } from "../../../play/input/bindings.ts";
import { keyName } from "../../../play/input/key_names.ts";
import { PilotedMatch } from "../../../play/pilot/piloted_match.ts";
import { renameScore } from "../../../play/storage/changes.ts";
import { record, scoreOf } from "../../../play/storage/record.ts";
import { askToPersist } from "../../../play/storage/trouble.ts";
import { isRanked, rankingOf, type Score, topTen } from "../../../scores/ranking.ts";
import { useLoaded } from "../../hooks.ts";
import type { PlayContext } from "../play/context.ts";
import { ResultActions } from "./result_actions.tsx";
import { scoreTexts } from "../../texts/en/scores.ts";
import { formatNumber } from "../../texts/format.ts";
import { NameForm } from "../scores/name_form.tsx";
import { Marks } from "../scores/score_words.tsx";
import { StorageWarning } from "../scores/storage_warning.tsx";
import { useLeaders } from "../scores/use_scores.ts";

function Comparison({ score, best }: { score: Score; best?: Score }): VNode | null {
  const texts = scoreTexts.value;
  if (best && (best.score >= score.score || !isRanked(score))) {
    return <p class="quiet">{texts.yourBest(formatNumber(best.score))}</p>;
  }
  if (!isRanked(score) || score.score === 0) return null;
  return (
    <p class="quiet">
      <strong class="badge">{texts.newBest}</strong>{" "}
      {best && texts.formerBest(formatNumber(best.score))}
    </p>
  );
}

function Naming({ id }: Score): VNode | null {
  const [name, setName] = useState<string>();
  const texts = scoreTexts.value;

  function answer(name: string): void {
    setName(name);
    renameScore(id, name);
    if (name) askToPersist();
  }

  if (name === undefined) {
    return <NameForm submitLabel={texts.save} onName={answer} onDecline={() => answer("")} />;
  }
  return name ? <p class="quiet" role="status">{texts.savedAs(name)}</p> : null;
}

/** Why the game ended, its score against the best, and the offer to name it. */
export function Result(context: PlayContext): VNode {
  const { match, view, surface } = context;
  const { game, core } = match;
  const texts = scoreTexts.value;
  const [ending] = useState(match.ending.value!);
  const score = scoreOf(ending);
  const scored = useLoaded(() => record(ending), []).value;

  const others = useLeaders(game.mode)
    ?.filter((other) => other.id !== score.id && rankingOf(other) === rankingOf(score));
  const cause = game.cause ?? "won";
  const rank = scored && others && cause !== view.scorelessEnding
    ? topTen([score, ...others]).indexOf(score) + 1
    : 0;
  const headline = match instanceof PilotedMatch && match.flying.value
    ? texts.pilotEndings[cause]
    : view.texts.value.endings?.[cause] ?? texts.endings[cause];
  const [restartKey] = bindings.value.restart;
  const { left, scale } = surface.projection;
  const endedOnLeft = left + scale * core.slot(Slot.HeadX) < surface.canvas.width / 2;

  return (
    <section class="panel result" data-side={endedOnLeft ? "right" : "left"}>
      <div class="outcome" role="alert">
        <h2>{headline}</h2>
        <p class="final-score">{formatNumber(score.score)}</p>
        <div class="standing">
          {scored && others && <Comparison score={score} best={topTen(others)[0]} />}
          {rank > 0 && <p>{texts.ranked(rank)}</p>}
          <p>
            <Marks {...score} />
          </p>
        </div>
      </div>
      {view.Summary && <view.Summary core={core} match={match} />}
      {score.marks.includes("pilot") && <p class="quiet">{texts.piloted}</p>}
      {rank > 0 && <Naming {...score} />}
      {scored === false && <p class="warning" role="status">{texts.scoredElsewhere}</p>}
      {!score.hasReplay && <p class="warning" role="status">{texts.replayTooLong}</p>}
      <StorageWarning />
      <ResultActions {...context} />
      <footer>
        <button type="button" class="button primary" onClick={() => match.restart()}>
          {match.terms.watched ? texts.watchAnother : texts.playAgain}{" "}
          {restartKey && <kbd aria-hidden="true">{keyName(restartKey)}</kbd>}
        </button>
      </footer>
    </section>
  );
}
