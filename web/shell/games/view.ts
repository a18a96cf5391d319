import type { ReadonlySignal } from "@preact/signals";
import type { FunctionComponent } from "preact";
import type { Painter } from "../../draw/painter.ts";
import type { Core } from "../../engine/core.ts";
import type { Options } from "../../engine/options.ts";
import type { LossCause } from "../../engine/state/common.ts";
import type { Live } from "../../play/live.ts";
import type { Match } from "../../play/match.ts";
import type { GameHum } from "../../play/sound/game_sound.ts";

export interface OptionTexts {
  readonly label: string;
  /** Words for its values, where they are not numbers. */
  readonly values?: Readonly<Record<string, string>>;
  /** How a number reads without the label beside it: "Level 6". */
  readonly brief?: (value: string) => string;
}

/** What every game's section of the texts holds. */
export interface GameTexts {
  readonly name: string;
  /** One line on what makes it different. */
  readonly tagline: string;
  readonly rules: readonly string[];
  /** By option. `preset` labels the row of presets, and its values are their places in the catalog. */
  readonly options: Readonly<Record<string, OptionTexts>>;
  /** Where the game can say better than the common words why it ended. */
  readonly endings?: Partial<Record<LossCause | "won", string>>;
}

/** A figure shown beside the score. */
export interface Readout {
  label(): string;
  value(core: Core): number | string;
  /** From 0 to 1, drawn as a bar under the figure. */
  gauge?(core: Core): number;
}

/** A game as the screens know it. */
export interface View {
  readonly texts: ReadonlySignal<GameTexts>;
  createPainter(core: Core): Painter;
  readonly readouts: readonly Readout[];
  /** During play, figures that change in every frame are shown only this often, to spare a layout. */
  readonly readoutEverySteps?: number;
  /** The moment that the home screen shows: a seed and a replay's `inputs`. */
  readonly picture: { readonly options?: Options; readonly seed: number; readonly inputs: string };
  /** Shown over the board, such as a live ranking or a zoom button. It may load late. */
  readonly Overlay?: FunctionComponent<{ live: Live }>;
  /** When the overlay lets a player see the whole world, for the help to list its key. */
  readonly zoom?: (core: Core) => "any-time" | "after-end" | undefined;
  /** A sound that lasts while something does, such as an engine's. */
  readonly hum?: GameHum;
  /** Shown in the result, under the score. */
  readonly Summary?: FunctionComponent<{ core: Core; match: Match }>;
  /** Whether a score clears these options. It is kept from that moment, and the menu ticks them. */
  readonly isCleared?: (options: Options, score: number) => boolean;
}
