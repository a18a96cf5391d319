import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import { isCasual } from "../../../engine/menu.ts";
import { isSolo } from "../../../engine/setup.ts";
import { isRanked, type Score, topTen } from "../../../scores/ranking.ts";
import type { Ending } from "../../../scores/round.ts";
import { formatScore } from "../../../ui/game/score_words.ts";
import type { View } from "../../../ui/game/view.ts";
import { useLoaded } from "../../../ui/hooks.ts";
import { type Action, bindings } from "../../../ui/keys/bindings.ts";
import { keyLabel } from "../../../ui/keys/key_names.ts";
import { raceLink, replayLink } from "../../../ui/links.ts";
import { packReplay } from "../../../ui/packed_replay.ts";
import { Icon, IconButton, ICONS } from "../../../ui/parts/icon.tsx";
import { route } from "../../../ui/router.ts";
import { uiTexts } from "../../../ui/texts.ts";
import {
  bestOfDay,
  bestReplay,
  comparableScores,
  Marks,
  record,
  scoreOf,
  scoreTexts,
  StorageWarning,
} from "../../scores/mod.ts";
import { dailyLine, ShareButton } from "../../sharing/mod.ts";
import { leadOn, linkTo, nextLevel, type PlayContext, restart } from "../context.ts";
import { playTexts } from "../texts.ts";
import { ResultName } from "./result_name.tsx";

interface Placing {
  /** The best of the other games: of the same day's challenge, or else with the same options. */
  readonly best?: Score;
  /** Among those games, from 1. It is 0 outside the top ten. */
  readonly rank: number;
}

async function placingOf(score: Score): Promise<Placing> {
  const others = (await comparableScores(score)).filter(({ id }) => id !== score.id);
  return { best: topTen(others)[0], rank: topTen([score, ...others]).indexOf(score) + 1 };
}

/** How a score compares with the player's other games. */
function Comparison({ score, view, best, rank }: { score: Score; view: View } & Placing): VNode {
  const texts = playTexts.value;
  const { yourBest, ranked } = score.daily ? texts.ofTheDay : texts;
  const { newBest } = score.daily ? texts.ofTheDay : uiTexts.value;
  const isNewBest = isRanked(score) && score.score > (best?.score ?? 0);
  const bestScore = best && formatScore(view, best);
  const formerBest = view.timing ? texts.formerTime : texts.formerBest;
  return (
    <>
      {isNewBest
        ? (
          <p class="quiet">
            <strong class="badge">{newBest}</strong> {bestScore && formerBest(bestScore)}
          </p>
        )
        : bestScore && <p class="quiet">{yourBest(bestScore)}</p>}
      {rank > 0 && <p>{ranked(rank)}</p>}
    </>
  );
}

/** The link that races the player's best, once this game is kept. There may be no best yet. */
async function bestRaceLink(ending: Ending): Promise<string | undefined> {
  if (ending.marks.includes("pilot")) return undefined;
  await record(ending);
  const best = ending.daily ? await bestOfDay(ending.daily) : (await bestReplay(ending))?.score;
  return best?.hasReplay ? raceLink(best.id) : undefined;
}

/** What can be done with the replay of a game that has just ended. */
function ResultActions(
  { ending, match, view }: { ending: Ending } & PlayContext,
): VNode | null {
  // Against the clock, the best runs beside the player anyway.
  const race = useLoaded(async () => !view.timing && await bestRaceLink(ending), [ending]).value;
  const { id, replay, daily, score, marks } = ending;
  const address = useMemo(() => replay && (isSolo(ending) ? id : packReplay(replay)), [ending]);
  if (!replay || !address) return null;
  const texts = playTexts.value;
  return (
    <div class="small-actions">
      <a href={replayLink(address)}>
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

function KeyOf({ action }: { action: Action }): VNode | null {
  const [key] = bindings.value[action];
  return key ? <kbd aria-hidden="true">{keyLabel(key)}</kbd> : null;
}

/** Why the game ended, its score against the best, its name, and what to do next. */
export function Result(context: PlayContext): VNode {
  const { match, view, resultAway, focusGame } = context;
  const { game } = match;
  const texts = playTexts.value;
  const [ending] = useState(match.ending.value!);
  const [score] = useState(() => scoreOf(ending));
  /** False if another tab scored the game first. */
  const placing = useLoaded(async () => await record(ending) && placingOf(score), []).value;

  const cause = game.cause ?? "won";
  const headline = game.status === "running"
    ? texts.stopped
    : match.playedBy === "pilot" && isSolo(game)
    ? texts.pilotEndings[cause]
    : view.texts.value.endings?.[cause] ?? texts.endings[cause];
  const piloted = score.marks.includes("pilot");
  const hasScore = !view.timing || score.score > 0;
  const next = nextLevel(context);

  function putAway(): void {
    resultAway.value = true;
    focusGame();
  }

  return (
    <section class="result">
      <div class="story" tabIndex={0}>
        <div class="outcome" role="alert">
          <h2>{headline}</h2>
          {hasScore && <p class="final-score">{formatScore(view, score)}</p>}
          <div class="placing">
            {placing && <Comparison score={score} view={view} {...placing} />}
            <p>
              <Marks {...score} />
            </p>
          </div>
        </div>
        {view.Summary && (
          <view.Summary
            live={match}
            score={score}
            watched={!!match.settings.watched}
            linkTo={(setup) => linkTo(context, setup)}
          />
        )}
        {piloted && <p class="quiet">{texts.piloted}</p>}
        {!piloted && isCasual(score) && <p class="quiet">{scoreTexts.value.casual}</p>}
        {placing === false && <p class="warning" role="status">{texts.scoredElsewhere}</p>}
        {!score.hasReplay && <p class="warning" role="status">{texts.replayTooLong}</p>}
        <StorageWarning />
      </div>
      {!piloted && hasScore && placing !== false && (
        <ResultName score={score} replay={ending.replay} match={match} />
      )}
      <footer>
        <ResultActions ending={ending} {...context} />
        <button
          type="button"
          class={next ? "button" : "button primary"}
          onClick={() => restart(context, false)}
        >
          {match.settings.watched ? texts.watchAnother : texts.playAgain} <KeyOf action="restart" />
        </button>
        {next && (
          <button type="button" class="button primary" onClick={() => leadOn(context)}>
            {texts.nextLevel} <KeyOf action="start" />
          </button>
        )}
        {!ending.daily && !next && (
          <button
            type="button"
            class="button options-button"
            onClick={() => restart(context, true)}
          >
            {texts.options}
          </button>
        )}
      </footer>
      <IconButton path={ICONS.close} label={texts.hideResult} onClick={putAway} />
    </section>
  );
}
