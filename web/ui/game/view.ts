import type { ReadonlySignal } from "@preact/signals";
import type { FunctionComponent } from "preact";
import type { Audience, Layer, Painter } from "../../draw/painter.ts";
import type { CoilError } from "../../engine/binding/errors.ts";
import type { Options, OptionValue } from "../../engine/binding/options.ts";
import type { LossCause, Scene } from "../../engine/binding/scene.ts";
import type { Game } from "../../engine/game.ts";
import type { Replay } from "../../engine/replay/format.ts";
import type { Setup } from "../../engine/setup.ts";
import type { Score } from "../../scores/ranking.ts";
import type { GameHum } from "../sound/game_sound.ts";
import type { Live } from "./live.ts";

export interface OptionTexts {
  readonly label: string;
  /** Words for its values, where they are not numbers. */
  readonly values?: Readonly<Record<string, string>>;
  /** For a set of flags: what each does, in a line. */
  readonly hints?: Readonly<Record<string, string>>;
  /** How a number reads without the label beside it: "Level 6". */
  readonly brief?: (value: string) => string;
  /** Words for a value that `values` cannot list, such as a level's text. */
  readonly describe?: (value: string) => string;
  /** The rule by which other options lower its limit: "one food for every 4 cells". */
  readonly limit?: string;
}

/** What every game's section of the texts holds. */
export interface GameTexts {
  readonly name: string;
  /** What makes it different, in one line of a small card: 24 letters, or 12 Chinese characters. */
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
  value(scene: Scene): number | string;
  /** From 0 to 1, drawn as a bar under the figure. */
  gauge?(scene: Scene): number;
}

export interface SummaryProps {
  live: Live;
  /** Whether this is Watch, where the autopilot plays. */
  watched: boolean;
  readonly score: Score;
  /** Where another setup is played as this one was. */
  linkTo(setup: Setup): string;
}

export interface OptionRowProps {
  name: string;
  setup: Setup;
  texts: GameTexts;
  choose(value: OptionValue): void;
}

export interface PickerProps {
  setup: Setup;
  onChange(setup: Setup): void;
  /** The player's best games, where the picker is a lobby's. */
  scores?: readonly Score[];
  /** Offer only what the menu lists, with no sizes typed in. */
  menuOnly?: boolean;
}

/** What makes a game a race against the clock. Its players see times, and race a ghost. */
export interface Timing {
  /** The milliseconds that a win's score stands for. A loss scores 0, and has no time. */
  timeOf(options: Options, score: number): number;
  elapsedMs(scene: Scene): number;
  /** How many checkpoints, such as foods, are still ahead. */
  checkpointsLeft(scene: Scene): number;
  /** When the last one was passed, or 0. */
  checkpointMs(scene: Scene): number;
  /** The autopilot's winning run, if there is one to race. */
  pilotRun(options: Options): Promise<Replay | undefined>;
}

/** A game's levels in their order, with the player's progress through them. */
export interface Campaign {
  /** What follows a win with this setup. */
  next(setup: Setup): Setup | undefined;
  /** Loads the map, which `#/map/MODE` shows with the player's best games. */
  loadMap(): Promise<FunctionComponent<{ scores: readonly Score[] }>>;
}

export type Group = "originals" | "fast" | "vast" | "together";

/** The moment that the home screen shows: a seed and a replay's `inputs`. */
export interface GamePicture {
  readonly options?: Options;
  readonly seed: number;
  readonly inputs: Replay["inputs"];
  /** A board is drawn `zoom` times as wide as the frame, around a point given in shares of its sides. */
  readonly crop?: { readonly zoom: number; readonly x: number; readonly y: number };
}

/** A game as the screens know it. */
export interface View {
  readonly texts: ReadonlySignal<GameTexts>;
  createPainter(scene: Scene, audience?: Audience): Painter;
  readonly readouts: readonly Readout[];
  /** During play, figures that change in every frame are shown only this often, to spare a layout. */
  readonly readoutEverySteps?: number;
  /** Where the home screen lists it. */
  readonly group: Group;
  /** Whether it comes first there. The others follow in the catalog's order. */
  readonly leadsGroup?: boolean;
  readonly picture: GamePicture;
  /** By option: a row for the lobby that offers more than the menu lists, such as any mix of flags. */
  readonly optionRows?: Readonly<Record<string, FunctionComponent<OptionRowProps>>>;
  /** Shown over the board, such as a live ranking or a zoom button. */
  readonly Overlay?: FunctionComponent<{ live: Live }>;
  /** When the overlay lets a player see the whole world, for the help to list its key. */
  readonly zoom?: (scene: Scene) => "any-time" | "after-end" | undefined;
  /** A sound that lasts while something does, such as an engine's. */
  readonly hum?: GameHum;
  /** Shown in the result, under the score. */
  readonly Summary?: FunctionComponent<SummaryProps>;
  /** Whether filling the board is the aim, so that the share filled means something. */
  readonly fillsBoard?: boolean;
  /** Shows what the autopilot means to do, where a dotted path would not. It lasts until `signal` aborts. */
  planLayer?(game: Game, signal: AbortSignal): Promise<Layer>;
  /** Shows play that is too fast for the painter. */
  fastForwardLayer?(scene: Scene): Layer | undefined;
  readonly timing?: Timing;
  readonly campaign?: Campaign;
  /** In place of the menu that follows from the catalog. */
  readonly Picker?: FunctionComponent<PickerProps>;
  /** Words for a fault that only this game knows, such as one in a level. */
  describeFault?(error: CoilError): string | undefined;
  /** Whether a score clears these options. It is kept from that moment, and the menu ticks them. */
  readonly isCleared?: (options: Options, score: number) => boolean;
}
