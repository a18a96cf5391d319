import { Cell } from "../../../core-as/abi/cell.ts";
import { ExpanseProbe } from "../../../core-as/games/expanse/abi.ts";
import { loadModule } from "../../../web/engine/binding/module.ts";
import { MOVES } from "../../support/players.ts";
import { startOn } from "../../support/stage.ts";

export const TERRAINS = ["open", "rocks", "labyrinth"];

export async function openWorld(options, seed) {
  return startOn(await loadModule(), "expanse", options, seed);
}

/** Every cell as the world was made, row by row. */
export function terrainOf(scene) {
  const { size } = scene.options;
  const cells = new Uint8Array(size * size);
  for (let place = 0; place < cells.length; place++) {
    cells[place] = scene.probe(ExpanseProbe.Terrain, place % size, Math.floor(place / size));
  }
  return cells;
}

/** The inputs of a shortest path that avoids walls and the cells in `avoid`, or undefined. */
export function shortestPath(terrain, from, to, avoid = []) {
  const size = Math.sqrt(terrain.length);
  const moves = Object.entries(MOVES);
  const placeOf = ([x, y]) => y * size + x;
  const [UNSEEN, BARRED] = [-1, 4];
  const moveFrom = new Int8Array(terrain.length).fill(UNSEEN);
  for (const cell of avoid) moveFrom[placeOf(cell)] = BARRED;
  moveFrom[placeOf(from)] = UNSEEN;
  moveFrom[placeOf(to)] = BARRED;
  const queue = terrain[placeOf(to)] === Cell.Wall ? [] : [placeOf(to)];
  for (let next = 0; next < queue.length && moveFrom[placeOf(from)] === UNSEEN; next++) {
    for (let move = 0; move < moves.length; move++) {
      const x = queue[next] % size - moves[move][1][0];
      const place = queue[next] - placeOf(moves[move][1]);
      if (x < 0 || x >= size || moveFrom[place] !== UNSEEN || terrain[place] === Cell.Wall) {
        continue;
      }
      moveFrom[place] = move;
      queue.push(place);
    }
  }
  if (moveFrom[placeOf(from)] === UNSEEN) return undefined;
  const inputs = [];
  for (let place = placeOf(from); place !== placeOf(to);) {
    const [input, step] = moves[moveFrom[place]];
    inputs.push(input);
    place += placeOf(step);
  }
  return inputs;
}

/** A shortest path from the head to the beacon, round the body as it lies now. */
export function pathToBeacon(terrain, { body, items: [beacon] }) {
  return beacon && shortestPath(terrain, body[0], [beacon.x, beacon.y], body);
}
