import type { VNode } from "preact";
import type { Mode } from "../../../engine/catalog.ts";
import { loadView } from "../../../games/views.ts";
import type { RoomGame } from "../../../rooms/protocol.ts";
import { formatDuration, formatNumber } from "../../../ui/format.ts";
import type { View } from "../../../ui/game/view.ts";
import { useLoaded } from "../../../ui/hooks.ts";
import { describeOptions } from "../../../ui/options/option_words.ts";
import { roomTexts } from "../texts.ts";

/** Missing while it loads. */
export function useView(mode: Mode): View | undefined {
  const { value, error } = useLoaded(async () => ({ mode, view: await loadView(mode) }), [mode]);
  if (error) throw error;
  return value?.mode === mode ? value.view : undefined;
}

/** A room's game in a few words: "Race: Classic · Level 6 · 2:00 · One try". */
export function GameLine({ game }: { game: RoomGame }): VNode {
  const texts = roomTexts.value;
  const own = useView(game.mode)?.texts.value;
  if (!own) return <span>…</span>;
  const { race, options: { size, rivals, seconds } } = game;
  const side = formatNumber(Number(size));
  const parts = race
    ? [
      texts.raceIn(own.name),
      describeOptions(own, game),
      formatDuration(1000 * race.seconds),
      texts.tryChoices[race.tries],
    ]
    : [
      own.name,
      `${side} × ${side}`,
      rivals && texts.rivalCount(Number(rivals), formatNumber(Number(rivals))),
      formatDuration(1000 * Number(seconds)),
    ];
  return <span>{parts.filter(Boolean).join(" · ")}</span>;
}
