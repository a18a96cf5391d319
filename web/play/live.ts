import type { ReadonlySignal } from "@preact/signals";
import type { Core } from "../engine/core.ts";
import type { Game } from "../engine/game.ts";
import type { Heading } from "../engine/inputs.ts";
import type { Player } from "../engine/replay/format.ts";

/** Who has the controls: whoever is at the screen, or the player that a replay names. */
export type PlayedBy = "you" | Player;

export type Phase = "ready" | "playing" | "paused" | "over";

/** A game that moves in real time, played or replayed, as the screens see it. */
export interface Live {
  readonly game: Game;
  readonly core: Core;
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
  readonly hurried?: boolean;
  /** Called before each frame is drawn. */
  advanceTo(nowMs: number): void;
}
