import { readFileSync } from "node:fs";
import { Cell } from "../../core-as/abi/cell.ts";
import { inProject } from "../../scripts/build/paths.ts";
import { STEP_X, STEP_Y } from "../../web/engine/board.ts";
import { Core } from "../../web/engine/core.ts";
import { Game } from "../../web/engine/game.ts";
import { HEADINGS } from "../../web/engine/inputs.ts";
import { checkSetup } from "../../web/engine/setup.ts";

const STAGE = new WebAssembly.Module(readFileSync(inProject("dist/stage/stage.wasm")));

const KINDS = { food: Cell.Food, bomb: Cell.Bomb, prize: Cell.Prize, egg: Cell.Egg };

/** A started game on a module of the core, and the core for looking inside it. */
export async function openOn(module, mode, options = {}, seed = 1) {
  const core = await Core.open(module, checkSetup(mode, options));
  const game = new Game(core);
  game.restart(seed);
  return { game, core };
}

/** A game on the core that has the exports of `stage-as/`. */
export function openStage(mode, options, seed) {
  return openOn(STAGE, mode, options, seed);
}

/** The `Way` from a cell to its neighbour. */
export function wayBetween([x, y], [toX, toY]) {
  const way = STEP_X.findIndex((dx, way) => x + dx === toX && y + STEP_Y[way] === toY);
  if (way < 0) throw new Error(`the body breaks between ${x}, ${y} and ${toX}, ${toY}`);
  return way;
}

/** The input that moves a head from a cell to its neighbour. */
export function inputBetween(from, to) {
  return HEADINGS[wayBetween(from, to)];
}

/** Replaces the snake (cells, head first) and the items. A lone head needs its `heading`. */
export function arrange(core, { body, heading = "right", items = [], score }) {
  const cells = body.toReversed();
  core.wasm.stageTail(...cells[0], HEADINGS.indexOf(heading));
  for (const [index, cell] of cells.slice(1).entries()) {
    core.wasm.stageSegment(wayBetween(cells[index], cell));
  }
  for (const { kind, x, y, value = 0 } of items) core.wasm.stageItem(KINDS[kind], x, y, value);
  if (score !== undefined) core.wasm.stageScore(score);
  core.wasm.build();
}

/** Every cell of a board, row by row in alternating directions, so that a snake can lie on them. */
export function serpentine(width, height) {
  return Array.from({ length: width * height }, (_, index) => {
    const y = Math.floor(index / width);
    return [y % 2 ? width - 1 - index % width : index % width, y];
  });
}
