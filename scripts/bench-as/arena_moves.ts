// The core, plus an export that moves Arena's snakes blindly. It is never shipped.
// `bench/arena_baseline.ts` does the same work in TypeScript.

import { Cell } from "../../core-as/abi/cell";
import { Way } from "../../core-as/abi/input";
import { Pace } from "../../core-as/abi/crowd";
import { Arena } from "../../core-as/games/arena/arena";
import { cellAt } from "../../core-as/crowd/cells";
import { Contender, CONTENDER_BYTES, START_LENGTH } from "../../core-as/crowd/contender";
import { game } from "../../core-as/kernel/current";
import { Point } from "../../core-as/kernel/point";

export * from "../../core-as/core";

const STEPS_PER_TURN = 16;

function arena(): Arena {
  return <Arena>game();
}

function contender(number: i32): Contender {
  return changetype<Contender>(changetype<usize>(arena().roster.first) + number * CONTENDER_BYTES);
}

function revive(snake: Contender, luck: u32): void {
  const grid = arena().field.grid;
  const x = (luck >> 4) % (grid.width - START_LENGTH);
  const y = (luck >> 18) % grid.height;
  for (let cell = 0; cell < START_LENGTH; cell++) {
    if (cellAt(grid.addressAt(x + cell, y)) != Cell.Free) return;
  }
  snake.spawn(grid.addressAt(x, y), Way.Right, START_LENGTH);
}

/** Each rival in its turn veers at random, or comes back to life. The player sits out. */
export function moveBlindly(firstStep: i32, steps: i32): void {
  const roster = arena().roster;
  const first = changetype<usize>(roster.first);
  const count = roster.count;
  const moves = arena().moves;
  roster.first.pace = <u8>Pace.Dead;
  for (let step = firstStep; step < firstStep + steps; step++) {
    for (let number = 1 + (step % STEPS_PER_TURN); number < count; number += STEPS_PER_TURN) {
      const snake = changetype<Contender>(first + number * CONTENDER_BYTES);
      let luck = <u32>(step * count + number) * 0x9e3779b1;
      luck = (luck ^ (luck >> 15)) * 0x85ebca6b;
      if (snake.pace == Pace.Dead) revive(snake, luck);
      else snake.heading = (snake.heading + 1 + ((luck >> 30) & 2)) & 3;
    }
    moves.moveAll();
  }
}

export function lengthOf(number: i32): i32 {
  return contender(number).length;
}

export function headOf(number: i32): Point {
  return arena().field.pointOf(contender(number).head);
}

export function tailOf(number: i32): Point {
  return arena().field.pointOf(contender(number).tail);
}
