import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Slot } from "../../../core-as/abi/slot.ts";
import { bindings } from "../../play/input/bindings.ts";
import { keyName } from "../../play/input/key_names.ts";
import { renameScore } from "../../play/storage/changes.ts";
import { scoreOf } from "../../play/storage/record.ts";
import { storageTrouble } from "../../play/storage/trouble.ts";
import { isRanked, type Score, topTen } from "../../scores/ranking.ts";
import type { PlayContext } from "../play/context.ts";
import { scoreTexts } from "../texts/en/scores.ts";
import { formatNumber } from "../texts/format.ts";
import { NameForm } from "./name_form.tsx";
import { useScores, withSetup } from "./use_scores.ts";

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

/** Why the game ended, its score against the best, and the offer to name it. */
export function Result({ match, view, surface }: PlayContext): VNode {
  const { game, core } = match;
  const texts = scoreTexts.value;
  const [score, setScore] = useState(() => scoreOf(match.ending!));
  const [answered, setAnswered] = useState(false);

  const scores = useScores(game.mode);
  const others = withSetup(scores ?? [], match.terms).filter(({ id }) => id !== score.id);
  const rank = scores ? topTen([...others, score]).indexOf(score) + 1 : 0;
  const ending = game.cause ?? "won";
  const { left, scale } = surface.projection;
  const endedOnLeft = left + scale * core.slot(Slot.HeadX) < surface.canvas.width / 2;

  function answer(name: string): void {
    setScore({ ...score, name });
    renameScore(score.id, name);
    setAnswered(true);
  }

  return (
    <section class="panel result" data-side={endedOnLeft ? "right" : "left"}>
      <div role="alert">
        <h2>{view.texts.value.endings?.[ending] ?? texts.endings[ending]}</h2>
        <p class="final-score">{formatNumber(score.score)}</p>
        {scores && <Comparison score={score} best={topTen(others)[0]} />}
      </div>
      {view.Summary && <view.Summary core={core} />}
      {rank > 0 && <p>{texts.ranked(rank)}</p>}
      {rank > 0 && !answered && (
        <NameForm
          submitLabel={texts.save}
          onName={answer}
          onDecline={() => answer("")}
        />
      )}
      {answered && score.name && <p class="quiet" role="status">{texts.savedAs(score.name)}</p>}
      {storageTrouble.value && <p class="warning">{texts.storageBlocked}</p>}
      <button type="button" class="button primary" onClick={() => match.restart()}>
        {texts.playAgain} <kbd aria-hidden="true">{keyName(bindings.value.restart[0] ?? "")}</kbd>
      </button>
    </section>
  );
}
