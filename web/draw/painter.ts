import type { Heading } from "../engine/binding/inputs.ts";
import type { Scene } from "../engine/binding/scene.ts";
import type { Position, Size } from "./geometry.ts";
import type { Palette } from "./palette.ts";

export const GHOST_OPACITY = 0.35;

/** What a painter needs to know of a moment, beyond the game's state. */
export interface Moment {
  readonly timeMs: number;
  /** How far to draw things from their last cells towards their present ones, from 0 to 1. */
  readonly glide: number;
  /** Changes when the game goes back to its start, so that a painter drops what it remembers. */
  readonly round: number;
  /** A turn that is pressed but not yet made. The head shows it at once. */
  readonly nextTurn?: Heading;
  /** The game runs too fast for a camera to follow, so a large world shows whole. */
  readonly fastForwarding?: boolean;
  /** True for a still picture, such as a menu's: no map, arrows or other aids. */
  readonly still?: boolean;
}

export interface Frame extends Moment, Size {
  readonly context: CanvasRenderingContext2D;
  readonly pixelRatio: number;
  /** A new object whenever the theme or the size changes. */
  readonly palette: Palette;
  /** The player asks for reduced motion: nothing moves that the rules do not move. */
  readonly calm: boolean;
}

/** Puts the position (x, y) of the head or of an event at pixel (left + x × scale, top + y × scale). */
export interface Projection {
  readonly scale: number;
  readonly left: number;
  readonly top: number;
  /** A quarter turn clockwise: the pixel is (left − y × scale, top + x × scale). */
  readonly turned?: boolean;
}

/** Who is at a screen that shows a game of several seats. It is read in every frame, so it may change. */
export interface Audience {
  /** The seats that are played here: none for a projector. Only their events are heard and seen. */
  readonly seats: readonly number[];
  /** Without a name, a seat goes by its number. */
  nameOf(seat: number): string | undefined;
  /** Shows all of a board that is too large for that by default. */
  readonly showsWhole?: boolean;
  /** The seat that the camera follows on a large board, if not the scene's. */
  readonly followed?: number;
  /** Where the game is a prediction, the last step that is certain. A death shows only once it is. */
  readonly confirmedStep?: number;
  /** Where several seats are played here, each one's `Moment.nextTurn`. */
  nextTurnOf?(seat: number): Heading | undefined;
}

/** Draws one game from its scene. It never changes the game. */
export interface Painter {
  /** The size of canvas that it wants, given the room that there is. */
  fit(room: Size): Size;
  /** Turns the board if that makes it at least `leastGain` times as long, or else back. Says which. */
  turnToFit?(room: Size, leastGain: number): boolean;
  /** Covers the whole canvas. */
  paint(frame: Frame): Projection;
  /** Adds the player of another game on the same seed, faintly. The frame's `glide` is the ghost's. */
  paintGhost(frame: Frame, projection: Projection, ghost: Scene): void;
}

/** Draws over a painter's frame, starting from the identity transform. */
export type Layer = (frame: Frame, projection: Projection) => void;

/** Makes the context's units those of the projection. */
export function project(context: CanvasRenderingContext2D, projection: Projection): void {
  const { scale, left, top, turned } = projection;
  if (turned) context.setTransform(0, scale, -scale, 0, left, top);
  else context.setTransform(scale, 0, 0, scale, left, top);
}

export function pixelOf({ scale, left, top, turned }: Projection, x: number, y: number): Position {
  return { x: left + scale * (turned ? -y : x), y: top + scale * (turned ? x : y) };
}
