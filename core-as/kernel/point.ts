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

export function stepX(way: Way): i32 {
  return (2 - way) * (way & 1);
}

export function stepY(way: Way): i32 {
  return (way - 1) * (~way & 1);
}
