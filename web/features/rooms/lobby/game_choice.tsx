import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { type Mode, MODES } from "../../../engine/catalog.ts";
import type { Setup } from "../../../engine/setup.ts";
import { loadViews } from "../../../games/views.ts";
import type { RoomGame } from "../../../rooms/protocol.ts";
import { formatDuration, formatNumber } from "../../../ui/format.ts";
import type { View } from "../../../ui/game/view.ts";
import { useLoaded } from "../../../ui/hooks.ts";
import { CustomOptions } from "../../../ui/options/custom_options.tsx";
import { OptionPicker } from "../../../ui/options/option_picker.tsx";
import { uiTexts } from "../../../ui/texts.ts";
import { roomTexts } from "../texts.ts";
import { ChoiceRow } from "./choice_row.tsx";
import { changedParty, rivalsFor, seatsIn, SECONDS, SIZES, STEP_MS, withMode } from "./games.ts";
import { LevelChoice } from "./level_choice.tsx";

interface ChoiceProps {
  game: RoomGame;
  onChoose(game: RoomGame): void;
}

const asTime = (seconds: number): string => formatDuration(1000 * seconds);

function PartyChoice({ game, view, onChoose }: ChoiceProps & { view: View }): VNode {
  const texts = roomTexts.value;
  const [typing, setTyping] = useState(false);
  const { options } = game;
  const row = (name: string, values: readonly number[]) => ({
    values,
    chosen: options[name],
    onChoose: (value: number) => onChoose(changedParty(game, { [name]: value })),
  });
  const custom = {
    label: uiTexts.value.custom,
    chosen: !SIZES.includes(Number(options.size)),
    choose: () => setTyping(true),
  };
  return (
    <>
      <ChoiceRow label={texts.size} {...row("size", SIZES)} labelOf={formatNumber} more={custom} />
      <ChoiceRow
        label={texts.rivals}
        {...row("rivals", rivalsFor(Number(options.size)))}
        labelOf={formatNumber}
      />
      <ChoiceRow label={texts.time} {...row("seconds", SECONDS)} labelOf={asTime} />
      <ChoiceRow
        label={uiTexts.value.subjects.speed}
        {...row("ms", STEP_MS)}
        labelOf={(_, place) => texts.speeds[place]}
      />
      {typing && (
        <CustomOptions
          setup={{ mode: game.mode, options: { ...options, players: seatsIn(game) } }}
          texts={view.texts.value}
          onChange={onChoose}
          onClose={() => setTyping(false)}
        />
      )}
    </>
  );
}

function RaceChoice({ game, view, onChoose }: ChoiceProps & { view: View }): VNode {
  const texts = roomTexts.value;
  const race = game.race!;
  const Picker = game.mode === "trial" ? LevelChoice : OptionPicker;
  const change = ({ mode, options }: Setup): void => onChoose({ mode, options, race });
  return (
    <>
      <Picker setup={game} view={view} onChange={change} />
      <ChoiceRow
        label={texts.time}
        values={SECONDS}
        chosen={race.seconds}
        labelOf={asTime}
        onChoose={(seconds) => onChoose({ ...game, race: { ...race, seconds } })}
      />
      <ChoiceRow
        label={texts.tries}
        values={["any", "one"] as const}
        chosen={race.tries}
        labelOf={(tries) => texts.tryChoices[tries]}
        onChoose={(tries) => onChoose({ ...game, race: { ...race, tries } })}
      />
    </>
  );
}

/** The host's menu: Party, or a race in any other game. */
export function GameChoice({ game, onChoose }: ChoiceProps): VNode | null {
  const texts = roomTexts.value;
  const { value: views, error } = useLoaded(loadViews, []);
  if (error) throw error;
  if (!views) return null;
  const Choice = game.race ? RaceChoice : PartyChoice;
  return (
    <div class="options">
      <label class="option">
        <span>{uiTexts.value.subjects.game}</span>
        <select
          value={game.mode}
          onChange={({ currentTarget }) => onChoose(withMode(game, currentTarget.value as Mode))}
        >
          <option value="party">{texts.partyOnOneBoard(views.party.texts.value.name)}</option>
          {MODES.filter((mode) => mode !== "party").map((mode) => (
            <option key={mode} value={mode}>{texts.raceIn(views[mode].texts.value.name)}</option>
          ))}
        </select>
      </label>
      <Choice key={game.mode} game={game} view={views[game.mode]} onChoose={onChoose} />
    </div>
  );
}
