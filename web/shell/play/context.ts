import type { Signal } from "@preact/signals";
import type { Surface } from "../../draw/surface.ts";
import type { Match } from "../../play/match.ts";
import type { View } from "../views/view.ts";

export type Sheet = "help" | "scores";

/** What the parts of the play screen share. */
export interface PlayContext {
  readonly match: Match;
  readonly view: View;
  readonly surface: Surface;
  /** The dialog that is open. Opening one pauses the match. */
  readonly sheet: Signal<Sheet | undefined>;
  /** True from opening or stopping a game until it starts: the options and the top ten show. */
  readonly inLobby: Signal<boolean>;
}
