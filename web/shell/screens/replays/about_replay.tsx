import type { VNode } from "preact";
import { bindings } from "../../../play/input/bindings.ts";
import { keyLabel } from "../play/hints.ts";
import { SendButton } from "../leaderboard/send_button.tsx";
import { dailyOf, formatDay } from "../daily/days.ts";
import { Icon } from "../../parts/icon.tsx";
import { describeOptions } from "../../parts/option_words.ts";
import { dailyTexts } from "../../texts/en/daily.ts";
import { replayTexts } from "../../texts/en/replays.ts";
import { formatNumber } from "../../texts/format.ts";
import { OPEN_REPLAY_LINK, raceLink } from "./addresses.ts";
import { saveReplay } from "./files.ts";
import { LATER_ICONS } from "../../parts/later_icons.ts";
import { ShareButton } from "../sharing/share_button.tsx";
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

/** Whose game it is and on what terms, and what can be done with it. */
export function AboutReplay({ replay, address, name, scoreId, view }: ProvedReplay): VNode {
  const texts = replayTexts.value;
  const daily = dailyOf(replay);
  const facts = [
    daily && `${dailyTexts.value.title} ${formatDay(daily)}`,
    describeOptions(view.texts.value, replay),
    replay.player !== "person" && texts.players[replay.player],
    ...(replay.marks ?? []).map((mark) => texts.marks[mark]),
  ];
  return (
    <aside class="about-replay" aria-label={texts.replay}>
      <div>
        <h2>
          <bdi>{name || texts.replay}</bdi> · {texts.points(formatNumber(replay.score))}
        </h2>
        <p class="quiet">
          <span>{view.texts.value.name}</span>
          {facts.filter(Boolean).map((fact) => ` · ${fact}`)}
        </p>
      </div>
      <div class="small-actions">
        <a href={raceLink(address)}>
          <Icon path={LATER_ICONS.ghost} /> {texts.race}
        </a>
        <ShareButton replay={replay} />
        <button type="button" onClick={() => saveReplay(replay)}>
          <Icon path={LATER_ICONS.save} /> {texts.save}
        </button>
        <a href={OPEN_REPLAY_LINK}>
          <Icon path={LATER_ICONS.open} /> {texts.open}
        </a>
        {scoreId && replay.player !== "pilot" && <SendButton scoreId={scoreId} replay={replay} />}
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
