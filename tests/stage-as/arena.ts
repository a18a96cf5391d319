// Exports that arrange an Arena and move its snakes as told, with no rival thinking.

import { Cell } from "../../core-as/abi/cell";
import { Way } from "../../core-as/abi/input";
import { Pace } from "../../core-as/abi/crowd";
import { Arena } from "../../core-as/games/arena/arena";
import { Contender, CONTENDER_BYTES } from "../../core-as/crowd/contender";
import { game } from "../../core-as/kernel/current";
import { Point } from "../../core-as/kernel/point";

function arena(): Arena {
  return <Arena>game();
}

function contender(number: i32): Contender {
  return changetype<Contender>(changetype<usize>(arena().roster.first) + number * CONTENDER_BYTES);
}

export function arenaEmpty(): void {
  const field = arena().field;
  for (let y = 0; y < field.size; y++) {
    for (let x = 0; x < field.size; x++) store<u8>(field.grid.addressAt(x, y), Cell.Free);
  }
  field.foodCount = 0;
  arena().roster.restart();
  arena().roster.reseed(1);
}

export function arenaPut(x: i32, y: i32, cell: Cell): void {
  store<u8>(arena().field.grid.addressAt(x, y), cell);
  if (cell != Cell.Wall) arena().field.foodCount++;
}

/** Lays a snake's last two cells. */
export function arenaTail(number: i32, x: i32, y: i32, way: Way, growth: i32): void {
  contender(number).spawn(arena().field.grid.addressAt(x, y), way, 2);
  contender(number).growth = <u16>growth;
}

export function arenaSegment(number: i32, way: Way): void {
  contender(number).heading = way;
  contender(number).extend();
}

export function arenaSteer(number: i32, way: Way, boosts: bool): void {
  contender(number).heading = way;
  contender(number).pace = <u8>(boosts ? Pace.Boost : Pace.Plain);
}

export function arenaMove(): void {
  arena().move();
}

/** 0 for a dead rival. */
export function arenaLengthOf(number: i32): i32 {
  return contender(number).length;
}

export function arenaTailOf(number: i32): Point {
  return arena().field.pointOf(contender(number).tail);
}

export function arenaFoodCount(): i32 {
  return arena().field.foodCount;
}

export function arenaSkipTo(step: i32): void {
  arena().steps = step;
}
