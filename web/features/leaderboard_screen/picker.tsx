import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { SOLO_MODES } from "../../engine/catalog.ts";
import type { Views } from "../../games/views.ts";
import { PERIODS, RANKED_PLAYERS } from "../../scores/api.ts";
import { dayAfter, formatDay, isPlayableDay, today } from "../../ui/days.ts";
import { OptionPicker } from "../../ui/options/option_picker.tsx";
import { IconButton, ICONS } from "../../ui/parts/icon.tsx";
import { Segmented } from "../../ui/parts/segmented.tsx";
import { type LeaderboardChoice, leaderboardTexts } from "../leaderboard/mod.ts";
import { rankedSetup } from "./choice_of_route.ts";
import { leaderboardScreenTexts } from "./texts.ts";

/** As in screen.css. On a narrower screen the open picker would push the leaderboard out of sight. */
const BESIDE_LEADERBOARD = "(min-width: 760px)";

interface PickerProps {
  choice: LeaderboardChoice;
  views: Views;
  change(part: Partial<LeaderboardChoice>): void;
}

function DayPicker({ date, onChange }: { date: string; onChange(date: string): void }): VNode {
  const texts = leaderboardScreenTexts.value;
  const button = (days: number, path: string, label: string): VNode => {
    const allowed = isPlayableDay(dayAfter(date, days));
    // Not `disabled`, which would drop the keyboard's focus on reaching today.
    return (
      <IconButton
        path={path}
        label={label}
        aria-disabled={!allowed}
        onClick={() => allowed && onChange(dayAfter(date, days))}
      />
    );
  };
  return (
    <div class="spread">
      {button(-1, ICONS.back, texts.dayBefore)}
      <strong aria-live="polite">{formatDay(date)}</strong>
      {button(1, ICONS.next, texts.dayAfter)}
    </div>
  );
}

export function Picker({ choice, views, change }: PickerProps): VNode {
  const texts = leaderboardScreenTexts.value;
  const { setup, daily } = choice;
  const [startsOpen] = useState(() => matchMedia(BESIDE_LEADERBOARD).matches);
  const periods = PERIODS.map((period) => ({
    label: texts.periods[period],
    chosen: !daily && choice.period === period,
    choose: () => change({ period, daily: undefined }),
  }));
  const dailySegment = {
    label: leaderboardTexts.value.short,
    chosen: !!daily,
    choose: () => change({ daily: today() }),
  };
  const games = SOLO_MODES.map((mode) => ({
    label: views[mode].texts.value.name,
    chosen: mode === setup.mode,
    choose: () => change({ setup: rankedSetup(mode) }),
  }));
  const players = RANKED_PLAYERS.map((player) => ({
    label: texts.players[player],
    chosen: choice.player === player,
    choose: () => change({ player }),
  }));
  return (
    <div class="panel leaderboard-picker">
      <Segmented label={texts.period} segments={[...periods, dailySegment]} />
      {daily && <DayPicker date={daily} onChange={(daily) => change({ daily })} />}
      <details open={startsOpen}>
        <summary>{daily ? texts.choosePlayers : texts.chooseGame}</summary>
        {!daily && (
          <>
            <div class="leaderboard-games">
              <Segmented label={texts.game} segments={games} />
            </div>
            <OptionPicker
              setup={setup}
              view={views[setup.mode]}
              onChange={(setup) => change({ setup })}
              menuOnly
            />
          </>
        )}
        <div class="option">
          <span aria-hidden="true">{texts.playedBy}</span>
          <Segmented label={texts.playedBy} segments={players} />
        </div>
      </details>
    </div>
  );
}
