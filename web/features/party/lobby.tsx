import type { VNode } from "preact";
import { formatDuration, formatNumber } from "../../ui/format.ts";
import type { MatchSettings } from "../../ui/game/live.ts";
import { seatName } from "../../ui/game/seat_name.ts";
import { touchFirst } from "../../ui/media.ts";
import { Icon, ICONS } from "../../ui/parts/icon.tsx";
import { keepOptionFocus, useKeptOptionFocus } from "../../ui/options/kept_focus.ts";
import { Segmented } from "../../ui/parts/segmented.tsx";
import { SeatBadge } from "../seats/mod.ts";
import { DeviceWords } from "./device_words.tsx";
import { type Players, seating } from "./input/players.ts";
import { CHOICES, choose, type OptionName } from "./options.ts";
import { NO_ROUNDS } from "./tally.ts";
import { tally, TallyTable } from "./tally_table.tsx";
import { partyScreenTexts } from "./texts.ts";

function valueLabel(name: OptionName, value: number): string {
  const { sizes, speeds, none } = partyScreenTexts.value;
  if (name === "seconds") return formatDuration(1000 * value);
  if (name === "size") return sizes[value] ?? `${value} × ${value}`;
  if (name === "ms") return speeds[value] ?? `${value} ms`;
  return value === 0 ? none : formatNumber(value);
}

function OptionRow({ settings, name }: { settings: MatchSettings; name: OptionName }): VNode {
  const label = partyScreenTexts.value.options[name];
  const chosen = Number(settings.options[name]);
  const segments = [...new Set([...CHOICES[name], chosen])].map((value) => ({
    label: valueLabel(name, value),
    chosen: value === chosen,
    choose(): void {
      if (value === chosen) return;
      keepOptionFocus();
      choose(settings, name, value);
    },
  }));
  return (
    <>
      <span aria-hidden="true">{label}</span>
      <Segmented label={label} segments={segments} />
    </>
  );
}

function Seats({ players }: { players: Players }): VNode {
  const texts = partyScreenTexts.value;
  return (
    <ul class="party-seats" aria-label={texts.options.players} aria-live="polite">
      {players.devices.map((device, seat) => {
        const hasJoined = players.has(device);
        return (
          <li key={seat} data-joined={hasJoined}>
            <strong>
              <SeatBadge seat={seat} /> {seatName(seat)}
            </strong>
            <DeviceWords device={device} players={players.count} />
            {hasJoined && (
              <button
                type="button"
                aria-label={texts.free(seatName(seat))}
                title={texts.free(seatName(seat))}
                onClick={({ detail: clicks, currentTarget }) => {
                  if (clicks) currentTarget.closest("main")!.focus();
                  seating.leave(seat);
                }}
              >
                <Icon path={ICONS.close} />
              </button>
            )}
          </li>
        );
      })}
    </ul>
  );
}

/** Who plays with what, and on what options. */
export function Lobby({ players }: { players: Players }): VNode {
  const texts = partyScreenTexts.value;
  useKeptOptionFocus();
  return (
    <aside class="lobby" tabIndex={0} aria-label={texts.lobby}>
      {!touchFirst.value && <p class="quiet">{texts.pressToJoin}</p>}
      <Seats players={players} />
      <div class="party-options">
        {(Object.keys(CHOICES) as OptionName[]).map((name) => (
          <OptionRow key={name} settings={players.match.settings} name={name} />
        ))}
      </div>
      <TallyTable players={players.count} />
      {players.count > 1 && tally.value.points.length === players.count && (
        <button
          type="button"
          class="button plain"
          onClick={() => tally.value = NO_ROUNDS}
        >
          {texts.clearTally}
        </button>
      )}
    </aside>
  );
}
