import type { ReadonlySignal } from "@preact/signals";
import type { Audience } from "../../draw/painter.ts";
import type { Heading } from "../../engine/binding/inputs.ts";
import type { Scene } from "../../engine/binding/scene.ts";
import type { Game } from "../../engine/game.ts";
import type { Player } from "../../engine/replay/format.ts";
import type { Setup } from "../../engine/setup.ts";

/** Who has the controls: whoever is at the screen, or the player that a replay names. */
export type PlayedBy = "you" | Player;

export type Phase = "ready" | "playing" | "paused" | "over";

/** A game that moves in real time, played or replayed, as the screens see it. */
export interface Live {
  readonly game: Game;
  /** The game as the seat on this screen sees it. */
  readonly scene: Scene;
  /** In a game of several seats. Without it, the scene's seat alone is played here. */
  readonly audience?: Audience;
  readonly playedBy: PlayedBy;
  readonly phase: ReadonlySignal<Phase>;
  /** Changes whenever the game's state does. */
  readonly changes: ReadonlySignal<number>;
  /** Changes whenever the game goes back to its start. */
  readonly round: ReadonlySignal<number>;
  /** From 0 to 1 during work that takes long, such as making a world. The game is not whole then. */
  readonly progress: ReadonlySignal<number | undefined>;
  /** How far to draw things from their last cells towards their present ones, from 0 to 1. */
  readonly glide: number;
  /** A turn that is pressed but not yet made. */
  readonly nextTurn?: Heading;
  /** True while it runs too fast for the eye to follow single steps. */
  readonly fastForwarding?: boolean;
  /** Told, whenever the board is laid out, whether it is shown a quarter turn clockwise. */
  showTurned?(turned: boolean, atMs: number): void;
  /** Called before each frame is drawn. */
  advanceTo(nowMs: number): void;
}

/** What a match is played with. */
export interface MatchSettings extends Setup {
  /** Every round uses this seed. Without it, each has a new one. */
  readonly seed?: number;
  /** The date of the daily challenge that fixed the setup and seed. */
  readonly daily?: string;
  /** A ghost shows the way through that challenge, so its seed counts as chosen. */
  readonly aided?: boolean;
  /** Of the game's rules, if not the newest. */
  readonly revision?: number;
  /** The autopilot takes part, so no round is ranked. */
  readonly watched?: boolean;
}
