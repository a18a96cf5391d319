import type { VNode } from "preact";
import type { Score } from "../../../scores/ranking.ts";
import { formatTime } from "../../../ui/format.ts";
import { playLink } from "../../../ui/links.ts";
import { rememberSetup } from "../../../ui/options/last_setups.ts";
import { Icon, ICONS } from "../../../ui/parts/icon.tsx";
import { MEDALS, timeFor } from "../campaign.ts";
import { nameOf, setupOf, titleOf, worldOf } from "../levels.ts";
import { MedalIcon } from "../medal.tsx";
import { campaignNames } from "../names/texts.ts";
import { trialTexts } from "../texts.ts";
import { type LevelProgress, nextLevelOf, progressOf } from "./progress.ts";
import { Scenery, SnakeHead } from "./scenery.tsx";
import { mapTexts } from "./texts.ts";
import { Thumbnail } from "./thumbnail.tsx";

function linkTo(id: string): { href: string; onClick(): void } {
  return { href: playLink(setupOf(id)), onClick: () => rememberSetup(setupOf(id)) };
}

function Stop({ id, bestMs, medals, isNext }: LevelProgress & { isNext: boolean }): VNode {
  const medal = medals.at(-1);
  return (
    <li data-finished={!!medal}>
      <a {...linkTo(id)} aria-current={isNext ? "step" : undefined}>
        <Thumbnail id={id} />
        <span class="map-name">
          <b>{id}</b> {nameOf(id)}
        </span>{" "}
        {medal && <MedalIcon medal={medal} />}
        {bestMs !== undefined && <small>{formatTime(bestMs)}</small>}
        {isNext && <SnakeHead />}
      </a>
    </li>
  );
}

interface WorldProps {
  world: number;
  levels: readonly LevelProgress[];
  next?: LevelProgress;
}

function World({ world, levels, next }: WorldProps): VNode {
  const texts = mapTexts.value;
  const won = levels.reduce((sum, { medals }) => sum + medals.length, 0);
  return (
    <section class="map-world" data-world={world}>
      <header>
        <Scenery world={world} />
        <h2>
          <small>{trialTexts.value.world} {world}</small> {campaignNames.value.worlds[world - 1]}
        </h2>
        <p>{texts.medalCount(won, levels.length * MEDALS.length)}</p>
      </header>
      <ol>{levels.map((level) => <Stop key={level.id} {...level} isNext={level === next} />)}</ol>
    </section>
  );
}

function NextUp({ id, medals }: LevelProgress): VNode {
  const texts = mapTexts.value;
  const medal = MEDALS[medals.length];
  return (
    <a class="button primary" {...linkTo(id)}>
      <Icon path={ICONS.play} />
      <span>
        <small>
          {medal === "bronze"
            ? texts.next
            : texts.goal(trialTexts.value.medals[medal], formatTime(timeFor(id, medal)))}
        </small>{" "}
        {titleOf(id)}
      </span>
    </a>
  );
}

/** The five worlds, with a snake that winds through the levels that are finished. */
export function CampaignMap({ scores }: { scores: readonly Score[] }): VNode {
  const texts = mapTexts.value;
  const levels = progressOf(scores);
  const next = nextLevelOf(levels, scores);
  return (
    <div class="campaign-map">
      <div class="panel map-summary">
        {next ? <NextUp {...next} /> : <strong>{texts.allWon}</strong>}
        <ul>
          {MEDALS.map((medal) => (
            <li key={medal}>
              <MedalIcon medal={medal} />
              <strong>{levels.filter(({ medals }) => medals.includes(medal)).length}</strong>
              <small>/{levels.length}</small>
            </li>
          ))}
        </ul>
      </div>
      {campaignNames.value.worlds.map((_, place) => (
        <World
          key={place}
          world={place + 1}
          levels={levels.filter(({ id }) => worldOf(id) === place + 1)}
          next={next}
        />
      ))}
      <a class="map-own" href="#/editor">
        <Icon path={ICONS.rename} />
        <strong>{texts.ownLevel}</strong> <small>{texts.ownLevelAdvice}</small>
      </a>
    </div>
  );
}
