import { Way } from "../abi/input";

/** A position packed as `y << 16 | x`. */
export type Point = i32;

/** Outside the board, or no position at all. */
export const NOWHERE: Point = -1;

export function pointAt(x: i32, y: i32): Point {
  return (y << 16) | x;
}

export function xOf(point: Point): i32 {
  return point & 0xffff;
}

export function yOf(point: Point): i32 {
  return point >> 16;
}

/** The greater of the distances along the two axes. */
export function apart(from: Point, to: Point): i32 {
  return max(abs(xOf(from) - xOf(to)), abs(yOf(from) - yOf(to)));
}

/** 0, 1, 0 and -1 for the four ways. Arithmetic, since a branch on a heading is often mispredicted. */
export function stepX(way: Way): i32 {
  return (2 - way) * (way & 1);
}

/** -1, 0, 1 and 0 for the four ways. */
export function stepY(way: Way): i32 {
  return (way - 1) * (~way & 1);
}

export function opposite(way: Way): Way {
  return way ^ 2;
}
