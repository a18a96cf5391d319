import { type Signal, signal } from "@preact/signals";
import type { FunctionComponent } from "preact";
import type { Surface } from "../../draw/surface.ts";
import type { Setup } from "../../engine/setup.ts";
import type { Live, MatchSettings } from "../../ui/game/live.ts";
import type { Match } from "../../ui/game/match.ts";
import type { View } from "../../ui/game/view.ts";
import { playLink } from "../../ui/links.ts";
import { rememberSetup } from "../../ui/options/last_setups.ts";
import { replaceRoute } from "../../ui/router.ts";
import type { PadButton } from "./input/gamepads.ts";
import type { ScoreKeeping } from "./score_keeping.ts";

export type Sheet = "help" | "scores" | "settings";

/** How another feature's matches, such as races, differ from plain ones. */
export interface PlayVariant {
  open?(settings: MatchSettings): Promise<Match>;
  /** Where other settings are played as this match is. */
  linkLike?(match: Match, settings: MatchSettings): string;
  /** Shown with the match, such as a ghost to race. */
  readonly Companion?: FunctionComponent<PlayContext>;
  /** Where others keep the time, as in a room: these replace the dock and the toolbar, and nothing is slowed. */
  readonly Panels?: FunctionComponent<PlayContext>;
  /** In place of the link to the home screen. */
  readonly Back?: FunctionComponent<Omit<PlayContext, "surface">>;
  /** For the help's list of keys. */
  keys?(): { name: string; labels: string[] }[];
}

/** What the parts of the play screen share. */
export interface PlayContext {
  readonly match: Match;
  readonly view: View;
  readonly variant: PlayVariant;
  readonly surface: Surface;
  readonly scores: ScoreKeeping;
  /** The dialog that is open. Opening one pauses the match. */
  readonly sheet: Signal<Sheet | undefined>;
  /** True from opening or stopping a game until it starts: the options and the top ten show. */
  readonly inLobby: Signal<boolean>;
  /** True while the player has put the result away, to see the whole board. */
  readonly resultAway: Signal<boolean>;
  /** Gives the keys back to the game. */
  focusGame(): void;
}

export interface PlayOnScreen extends Pick<PlayContext, "match" | "sheet"> {
  /** Goes to the level that a win leads on to, and says whether there is one. */
  leadOn?(): boolean;
}

/** The game being played, for input that reaches the whole page, such as a gamepad's. */
export const playOnScreen = signal<PlayOnScreen | undefined>(undefined);

/** A game with a screen of its own, on which each gamepad is a player. */
export interface OtherPlay {
  readonly live: Live & Pick<Match, "running">;
  /** Returns false for a press that is meant for the menus. */
  press(button: PadButton, holder: string, atMs: number, pad: number): boolean;
  release(holder: string, atMs: number): void;
}

export const otherPlay = signal<OtherPlay | undefined>(undefined);

/** Where this match would be played with another setup. */
export function linkTo({ match, variant }: PlayContext, settings: MatchSettings): string {
  return variant.linkLike?.(match, settings) ?? playLink(settings);
}

/** The level that a win leads on to. A race against a given ghost, or in a room, leads nowhere. */
export function nextLevel({ match, view, variant }: PlayContext): Setup | undefined {
  const isFree = match.settings.watched || !(variant.Companion || variant.Panels);
  return isFree && match.game.status === "won" ? view.campaign?.next(match.settings) : undefined;
}

export function leadOn(context: PlayContext): boolean {
  const setup = nextLevel(context);
  if (!setup) return false;
  if (!context.match.settings.watched) rememberSetup(setup);
  replaceRoute(linkTo(context, setup));
  return true;
}

/** Gives the round up, and waits at the start of another: in the lobby, or with the board alone. */
export function restart(
  { match, inLobby, focusGame }: Pick<PlayContext, "match" | "inLobby" | "focusGame">,
  showLobby: boolean,
): void {
  inLobby.value = showLobby;
  match.restart();
  // Or Enter would press the same button again, where the player means to start.
  focusGame();
}
