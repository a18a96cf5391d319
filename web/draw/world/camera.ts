import { type Board, STEP_X, STEP_Y } from "../../engine/binding/board.ts";
import type { Position, Size } from "../geometry.ts";

/** Every screen shows this many cells, in a shape no longer than 16 : 9, so that all compete fairly. */
export const SIGHT_CELLS = 1700;
const LONGEST_SHAPE = 16 / 9;

/** A cell's side is a multiple of one over this many pixels, so this many cells end on a whole one. */
export const PIXEL_PARTS = 4;

/** How many cells ahead of the head the camera aims along each axis, and how slowly that aim swings round. */
export interface Lead extends Position {
  readonly swingMs: number;
}

const USUAL_LEAD: Lead = { x: 5.5, y: 5.5, swingMs: 500 };
/** It also trails its aim, which rounds the corners of its path: by this long, or by two steps. */
const TRAIL_MS = 110;

/** The largest canvas of a fair shape that fits the room. */
export function fairSize({ width, height }: Size): Size {
  return {
    width: Math.min(width, Math.ceil(height * LONGEST_SHAPE)),
    height: Math.min(height, Math.ceil(width * LONGEST_SHAPE)),
  };
}

/** The camera along one axis. */
class Axis {
  centre = 0;
  /** The cells by which it has been moved back on crossing edges that wrap. */
  laps = 0;
  #head = 0;
  #lead = 0;

  follow(head: number, lead: number, period: number, swing: number, pull: number): void {
    const jump = period && period * Math.round((this.#head - head) / period);
    this.laps += jump;
    this.#head = head;
    this.#lead += (lead - this.#lead) * swing;
    this.centre -= jump;
    this.centre += (head + this.#lead - this.centre) * pull;
  }
}

/** Follows the head smoothly and looks ahead of it, at the same pace whatever the frame rate. */
export class Camera {
  readonly x = new Axis();
  readonly y = new Axis();

  constructor(private readonly board: Board) {}

  /** With no `way` it keeps the head in the middle. An infinite `elapsedMs` moves it at once. */
  follow(
    head: Position,
    way: number | undefined,
    elapsedMs: number,
    intervalMs: number,
    { x, y, swingMs }: Lead = USUAL_LEAD,
  ): void {
    const { width, height, wraps } = this.board;
    const swing = 1 - Math.exp(-elapsedMs / swingMs);
    const pull = 1 - Math.exp(-elapsedMs / Math.min(TRAIL_MS, 2 * intervalMs));
    const lead = (steps: readonly number[]): number => way === undefined ? 0 : steps[way];
    this.x.follow(head.x, x * lead(STEP_X), wraps ? width : 0, swing, pull);
    this.y.follow(head.y, y * lead(STEP_Y), wraps ? height : 0, swing, pull);
  }
}
