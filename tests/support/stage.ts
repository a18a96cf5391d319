import { readFileSync } from "node:fs";
import { Cell } from "../../core-as/abi/cell.ts";
import { inProject } from "../../scripts/build/paths.ts";
import { openOn } from "../../scripts/open_on.ts";
import { STEP_X, STEP_Y } from "../../web/engine/binding/board.ts";
import { HEADINGS } from "../../web/engine/binding/inputs.ts";

const STAGE = new WebAssembly.Module(readFileSync(inProject("dist/stage/stage.wasm")));

const KINDS = { food: Cell.Food, bomb: Cell.Bomb, prize: Cell.Prize, egg: Cell.Egg };

/** A started game on a module of the core. Its scene has the module's exports as `wasm`. */
export async function startOn(module, mode, options = {}, seed = 1) {
  const { game, core } = await openOn(module, mode, options);
  game.restart(seed);
  return { game, scene: Object.assign(game.sceneOf(0), { wasm: core.wasm }) };
}

/** A game on the core that has the exports of `stage-as/`. */
export function openStage(mode, options, seed) {
  return startOn(STAGE, mode, options, seed);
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
export function arrange(scene, { body, heading = "right", items = [], score }) {
  const cells = body.toReversed();
  scene.wasm.stageTail(...cells[0], HEADINGS.indexOf(heading));
  for (const [index, cell] of cells.slice(1).entries()) {
    scene.wasm.stageSegment(wayBetween(cells[index], cell));
  }
  for (const { kind, x, y, value = 0 } of items) scene.wasm.stageItem(KINDS[kind], x, y, value);
  if (score !== undefined) scene.wasm.stageScore(score);
  scene.wasm.build();
}

/** Every cell of a board, row by row in alternating directions, so that a snake can lie on them. */
export function serpentine(width, height) {
  return Array.from({ length: width * height }, (_, index) => {
    const y = Math.floor(index / width);
    return [y % 2 ? width - 1 - index % width : index % width, y];
  });
}
