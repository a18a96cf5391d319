export interface Position {
  readonly x: number;
  readonly y: number;
}

/** In device pixels. */
export interface Size {
  readonly width: number;
  readonly height: number;
}

/** A rectangle of the canvas, from its top left corner. */
export interface Box extends Position, Size {}

/** The place of `value` on an axis that wraps, from 0 up to `side`. */
export function wrapped(value: number, side: number): number {
  return value - side * Math.floor(value / side);
}

/** Of the copies of `value` that lie `period` apart, the one nearest `target`. A period of 0 has none. */
export function nearestCopy(value: number, period: number, target: number): number {
  return period ? value - period * Math.round((value - target) / period) : value;
}
