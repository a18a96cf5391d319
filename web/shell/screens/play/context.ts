import { type Signal, signal } from "@preact/signals";
import type { Surface } from "../../../draw/surface.ts";
import type { Match } from "../../../play/match.ts";
import type { View } from "../../games/view.ts";
import type { ScoreKeeping } from "./score_keeping.ts";

export type Sheet = "help" | "scores" | "settings";

/** What the parts of the play screen share. */
export interface PlayContext {
  readonly match: Match;
  readonly view: View;
  readonly surface: Surface;
  readonly scores: ScoreKeeping;
  /** The dialog that is open. Opening one pauses the match. */
  readonly sheet: Signal<Sheet | undefined>;
  /** True from opening or stopping a game until it starts: the options and the top ten show. */
  readonly inLobby: Signal<boolean>;
}

/** The game being played, for input that reaches the whole page, such as a gamepad's. */
export const playOnScreen = signal<PlayContext | undefined>(undefined);

/** True once a game has been ready for a moment, so that more may be downloaded. */
export const extrasDue = signal(false);
