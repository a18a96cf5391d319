import type { VNode } from "preact";
import { TWISTS } from "../../engine/binding/tiles/symbols.ts";
import type { Score } from "../../scores/ranking.ts";
import { formatDuration, formatTime } from "../../ui/format.ts";
import { GHOST_CHOICES, ghostChoice } from "../../ui/game/ghost_choice.ts";
import type { PickerProps } from "../../ui/game/view.ts";
import { mapLink } from "../../ui/links.ts";
import { packOption } from "../../ui/packed_text.ts";
import { Icon, IconButton, IconLink, ICONS } from "../../ui/parts/icon.tsx";
import { Segmented } from "../../ui/parts/segmented.tsx";
import { twistTexts } from "../../ui/twists/texts.ts";
import { MEDALS, medalsOf, timeFor } from "./campaign.ts";
import {
  bestTime,
  headerField,
  isBuiltIn,
  levelAfter,
  levelsOf,
  nameOf,
  setupOf,
  titleOf,
  worldOf,
} from "./levels.ts";
import { MedalIcon } from "./medal.tsx";
import { campaignNames } from "./names/texts.ts";
import { trialTexts } from "./texts.ts";

interface LevelProps {
  level: string;
  choose(level: string): void;
}

/** Any of the forty in two taps. */
function WorldAndLevel({ level, choose }: LevelProps): VNode {
  const texts = trialTexts.value;
  const world = worldOf(level) || 1;
  const place = Math.max(0, levelsOf(world).indexOf(level));
  const row = (label: string, name: string, ids: string[]): VNode => (
    <div class="option">
      <span aria-hidden="true">{label} · {name}</span>
      <Segmented
        label={label}
        segments={ids.map((id, at) => ({
          label: <span title={titleOf(id)}>{at + 1}</span>,
          chosen: id === level,
          choose: () => choose(id),
        }))}
      />
    </div>
  );
  const { worlds } = campaignNames.value;
  return (
    <div class="options">
      {row(texts.world, worlds[world - 1], worlds.map((_, at) => levelsOf(at + 1)[place]))}
      {row(texts.options.level.label, nameOf(level), levelsOf(world))}
    </div>
  );
}

function Steps({ level, choose }: LevelProps): VNode {
  const texts = trialTexts.value;
  // Never `disabled`, which would drop the focus on reaching an end.
  const step = (target: string | undefined, path: string, label: string): VNode => (
    <IconButton
      path={path}
      label={label}
      aria-disabled={!target}
      onClick={() => target && choose(target)}
    />
  );
  return (
    <div class="options">
      {step(levelAfter(level, -1), ICONS.back, texts.levelBefore)}
      {step(levelAfter(level, 1), ICONS.next, texts.levelAfter)}
      <IconLink path={ICONS.map} label={texts.map} href={mapLink("trial")} />
    </div>
  );
}

/** Silver and gold are whole tenths, and without their zeros a marathon's times fit a phone's row. */
function formatMedalTime(ms: number): string {
  return formatTime(ms).replace(/(\.\d)00/, "$1");
}

function MedalTimes({ id, bestMs }: { id: string; bestMs?: number }): VNode {
  const earned = medalsOf(id, bestMs);
  return (
    <ul class="medal-times">
      {MEDALS.map((medal) => (
        <li key={medal}>
          <MedalIcon medal={medal} earned={earned.includes(medal)} />
          {medal === "bronze" ? trialTexts.value.finish : formatMedalTime(timeFor(id, medal))}
        </li>
      ))}
    </ul>
  );
}

/** What a map does not show, and a friend with a link must know before the first try. */
function OwnRules({ level }: { level: string }): VNode {
  const { values, hints } = twistTexts.value;
  const twists = TWISTS.filter((twist) => headerField(level, "twists").split(",").includes(twist));
  const limit = trialTexts.value.limit(formatDuration(1000 * Number(headerField(level, "limit"))));
  if (twists.length === 0) return <small>{limit}</small>;
  return (
    <details>
      <summary>{[...twists.map((twist) => values[twist]), limit].join(" · ")}</summary>
      {twists.map((twist) => (
        <small key={twist}>
          <b>{values[twist]}</b> {hints[twist]}
        </small>
      ))}
    </details>
  );
}

function GhostPicker({ level }: { level: string }): VNode {
  const texts = trialTexts.value;
  const choices = GHOST_CHOICES.filter((choice) => choice !== "pilot" || isBuiltIn(level));
  const chosen = choices.includes(ghostChoice.value) ? ghostChoice.value : "best";
  return (
    <div class="options ghost-picker">
      <Icon path={ICONS.ghost} />
      <Segmented
        label={texts.ghost}
        segments={choices.map((choice) => ({
          label: texts.ghosts[choice],
          chosen: choice === chosen,
          choose: () => ghostChoice.value = choice,
        }))}
      />
    </div>
  );
}

/** The level about to be played: what it is, the times to beat, and the ways to others. */
function LevelCard({ level, choose, scores }: LevelProps & { scores: readonly Score[] }): VNode {
  const texts = trialTexts.value;
  const builtIn = isBuiltIn(level);
  const bestMs = bestTime(scores, level);
  const author = !builtIn && headerField(level, "author");
  return (
    <div class="level-card">
      <div class="spread">
        <div>
          <h2>
            <bdi>{titleOf(level)}</bdi>
          </h2>
          {author && (
            <small>
              {texts.by} <bdi>{author}</bdi>
            </small>
          )}
          <small>
            {bestMs === undefined ? texts.notFinished : texts.yourBest(formatTime(bestMs))}
          </small>
        </div>
        {builtIn
          ? <Steps level={level} choose={choose} />
          : <a class="button" href={`#/editor?level=${packOption(level)}`}>{texts.editCopy}</a>}
      </div>
      {builtIn ? <MedalTimes id={level} bestMs={bestMs} /> : <OwnRules level={level} />}
      <GhostPicker level={level} />
    </div>
  );
}

export function LevelPicker({ setup, onChange, scores = [], menuOnly }: PickerProps): VNode {
  const level = String(setup.options.level);
  const choose = (id: string): void => onChange(setupOf(id));
  return menuOnly
    ? <WorldAndLevel level={level} choose={choose} />
    : <LevelCard level={level} choose={choose} scores={scores} />;
}
