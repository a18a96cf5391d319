import type { ComponentChildren, VNode } from "preact";
import { isSolo } from "../../engine/setup.ts";
import { dailyOf, formatDay } from "../../ui/days.ts";
import { formatScore } from "../../ui/game/score_words.ts";
import { useLoaded } from "../../ui/hooks.ts";
import { bindings } from "../../ui/keys/bindings.ts";
import { keyLabel } from "../../ui/keys/key_names.ts";
import { OPEN_REPLAY_LINK, raceLink } from "../../ui/links.ts";
import { describeOptions } from "../../ui/options/option_words.ts";
import { Icon, ICONS } from "../../ui/parts/icon.tsx";
import { leaderboardTexts, SendButton } from "../leaderboard/mod.ts";
import { scoreById, scoreChanges } from "../scores/mod.ts";
import { saveReplay, ShareButton, sharingTexts } from "../sharing/mod.ts";
import { replayTexts } from "./texts.ts";
import type { ProvedReplay } from "./with_replay.tsx";

/** Each line of the list of keys, as the player has bound them. */
function keyRows(): [action: keyof typeof replayTexts.value.keys, labels: string[]][] {
  const { start, pause } = bindings.value;
  const sideways = ["ArrowLeft", "ArrowRight"].map(keyLabel);
  return [
    ["play", [...start.slice(0, 1), ...pause.slice(0, 1)].map(keyLabel)],
    ["step", sideways],
    ["jump", sideways.map((arrow) => `Shift ${arrow}`)],
    ["speed", ["ArrowDown", "ArrowUp"].map(keyLabel)],
    ["ends", ["Home", "End"].map(keyLabel)],
  ];
}

/** Whose game it is and on what settings, and what can be done with it. */
export function AboutReplay(
  { replay, address, name, view, rerun, children }: ProvedReplay & { children?: ComponentChildren },
): VNode {
  const texts = replayTexts.value;
  // Read again, as sending the game may rename it.
  const score = useLoaded(() => scoreById(address), [address, scoreChanges.value]).value;
  const figure = formatScore(view, replay);
  const daily = dailyOf(replay);
  const facts = [
    daily && `${sharingTexts.value.title} ${formatDay(daily)}`,
    describeOptions(view.texts.value, replay),
    replay.player !== "person" && texts.players[replay.player],
    ...(replay.marks ?? []).map((mark) => texts.marks[mark]),
  ];
  return (
    <aside class="about-replay" aria-label={leaderboardTexts.value.replay}>
      <div>
        <h2>
          <bdi>{(score?.name ?? name) || leaderboardTexts.value.replay}</bdi>
          {rerun.game.seats === 1 && ` · ${view.timing ? figure : texts.points(figure)}`}
        </h2>
        <p class="quiet">
          <span>{view.texts.value.name}</span>
          {facts.filter(Boolean).map((fact) => ` · ${fact}`)}
        </p>
      </div>
      {children}
      <div class="small-actions">
        {isSolo(replay) && (
          <a href={raceLink(address)}>
            <Icon path={ICONS.ghost} /> {texts.race}
          </a>
        )}
        <ShareButton replay={replay} />
        <button type="button" onClick={() => saveReplay(replay)}>
          <Icon path={ICONS.save} /> {texts.save}
        </button>
        <a href={OPEN_REPLAY_LINK}>
          <Icon path={ICONS.open} /> {texts.open}
        </a>
        {score && replay.player !== "pilot" && (
          <SendButton score={score} replay={replay} playedMs={rerun.timeline.durationMs} />
        )}
      </div>
      <dl class="key-list">
        {keyRows().map(([action, keys]) => (
          <div key={action}>
            <dt>{texts.keys[action]}</dt>
            <dd>{keys.map((key) => <kbd key={key}>{key}</kbd>)}</dd>
          </div>
        ))}
      </dl>
    </aside>
  );
}
