// The functions with which the examples read the state of each kind of snake game.

import type { Notes } from "../texts.ts";

/** The code of the function of each name. All count in steps from the head. */
export interface Senses {
  readonly wayToFood: string;
  /** With `AVOID`, the symbols that a snake should not enter. */
  readonly surroundings: string;
  readonly explore: string;
}

const NEAREST = `function nearest(ways) {
  const far = ([dx, dy]) => Math.abs(dx) + Math.abs(dy);
  ways.sort((a, b) => far(a) - far(b));
  return ways[0] ?? [0, 0];
}
`;

function explore(notes: Notes, goals: string): string {
  return `// ${notes.explore}
function explore(cellAt, firstWay, enough) {
  const queue = [[...WAYS[firstWay], 0]];
  const seen = new Set([0]);
  let room = 0;
  let steps = 999;
  for (const [x, y, far] of queue) {
    if (seen.has(1000 * y + x)) continue;
    seen.add(1000 * y + x);
    const cell = cellAt(x, y);
    if (AVOID.includes(cell)) continue;
    if ("${goals}".includes(cell) && far < steps) steps = far;
    room++;
    if (room >= enough && (steps < 999 || far > 10)) break;
    queue.push([x + 1, y, far + 1], [x - 1, y, far + 1]);
    queue.push([x, y + 1, far + 1], [x, y - 1, far + 1]);
  }
  return { room: Math.min(room, enough), steps };
}
`;
}

/** A grid whose state lists all that is on it. */
export function board(notes: Notes): Senses {
  return {
    wayToFood: `// ${notes.wayToFood}
function wayToFood(state) {
  const [x, y] = state.body[0];
  const ways = state.items
    .filter((item) => item.kind !== "bomb")
    .map((item) => [item.x - x, item.y - y]);
  return nearest(ways);
}

${NEAREST}`,
    surroundings: `const AVOID = "#o";

// ${notes.surroundings}
function surroundings({ body, items, width, height }) {
  const cells = new Map();
  for (const { x, y, kind } of items) {
    cells.set(y * width + x, kind === "bomb" ? "#" : "*");
  }
  for (const [x, y] of body) cells.set(y * width + x, "o");
  return (dx, dy) => {
    const x = body[0][0] + dx;
    const y = body[0][1] + dy;
    if (x < 0 || x >= width) return "#";
    if (y < 0 || y >= height) return "#";
    return cells.get(y * width + x) ?? ".";
  };
}
`,
    explore: explore(notes, "*"),
  };
}

/** In a field the one food lies anywhere, and a step is many units long. */
function wayInField(notes: Notes, unitsPerStep: number): string {
  return `// ${notes.unitsPerStep}
const STEP = ${unitsPerStep};

// ${notes.wayToFood}
function wayToFood(state) {
  const [x, y] = state.body[0];
  const food = state.items[0];
  return [
    Math.round((food.x - x) / STEP),
    Math.round((food.y - y) / STEP),
  ];
}
`;
}

export function orbs(notes: Notes): Senses {
  return {
    wayToFood: wayInField(notes, 10),
    surroundings: `const AVOID = "#o";

// ${notes.surroundings}
function surroundings(state) {
  const { body, width, height } = state;
  const [foodX, foodY] = wayToFood(state);
  // ${notes.wideOrbs}
  const taken = new Set();
  for (const [x, y] of body.slice(2)) {
    for (const nearX of [x - STEP, x, x + STEP]) {
      for (const nearY of [y - STEP, y, y + STEP]) {
        taken.add(nearY * width + nearX);
      }
    }
  }
  return (dx, dy) => {
    const x = body[0][0] + dx * STEP;
    const y = body[0][1] + dy * STEP;
    if (x <= 0 || x >= width) return "#";
    if (y <= 0 || y >= height) return "#";
    if (taken.has(y * width + x)) return "o";
    return dx === foodX && dy === foodY ? "*" : ".";
  };
}
`,
    explore: explore(notes, "*"),
  };
}

export function rainbow(notes: Notes): Senses {
  return {
    wayToFood: wayInField(notes, 200),
    surroundings: `const AVOID = "#o";

// ${notes.surroundings}
function surroundings(state) {
  const { body, width, height } = state;
  const [foodX, foodY] = wayToFood(state);
  const taken = new Set(body.map(([x, y]) => y * width + x));
  return (dx, dy) => {
    const x = body[0][0] + dx * STEP;
    const y = body[0][1] + dy * STEP;
    if (x < 0 || x >= width) return "#";
    if (y < 0 || y >= height) return "#";
    if (taken.has(y * width + x)) return "o";
    return dx === foodX && dy === foodY ? "*" : ".";
  };
}
`,
    explore: explore(notes, "*"),
  };
}

/** A world too large to list, of which the state has a view. */
export function world(notes: Notes): Senses {
  return {
    wayToFood: `// ${notes.wayToFood}
function wayToFood({ body, items, view }) {
  const [x, y] = body[0];
  const ways = items.map((item) => [item.x - x, item.y - y]);
  const middle = (view.length - 1) / 2;
  view.forEach((row, down) => {
    let across = row.indexOf("*");
    while (across >= 0) {
      ways.push([across - middle, down - middle]);
      across = row.indexOf("*", across + 1);
    }
  });
  return nearest(ways);
}

${NEAREST}`,
    surroundings: `const AVOID = "#oXx";

// ${notes.surroundings}
function surroundings({ view }) {
  const middle = (view.length - 1) / 2;
  return (dx, dy) => view[middle + dy]?.[middle + dx] ?? "#";
}
`,
    explore: explore(notes, "*!"),
  };
}

export function tiles(notes: Notes): Senses {
  return {
    wayToFood: `// ${notes.wayToFood}
function wayToFood({ body, items, foodLeft }) {
  const [x, y] = body[0];
  const wanted = foodLeft === 0 ? "exit" : "food";
  const ways = items
    .filter(({ kind }) => kind === wanted || kind === "key")
    .map((item) => [item.x - x, item.y - y]);
  return nearest(ways);
}

${NEAREST}`,
    surroundings: `const AVOID = "#O&=ABCLo!";

// ${notes.surroundings}
function surroundings({ view, foodLeft }) {
  const middle = (view.length - 1) / 2;
  return (dx, dy) => {
    const cell = view[middle + dy]?.[middle + dx] ?? "#";
    // ${notes.shutExit}
    return cell === "E" && foodLeft > 0 ? "#" : cell;
  };
}
`,
    explore: `// ${notes.explore}
function explore(cellAt, firstWay, enough) {
  const queue = [[0, 0, firstWay, 0]];
  const seen = new Set([0]);
  let room = 0;
  let steps = 999;
  for (const [fromX, fromY, way, far] of queue) {
    const [x, y] = stepFrom(cellAt, fromX, fromY, way);
    const cell = cellAt(x, y);
    if (seen.has(1000 * y + x)) continue;
    if (AVOID.includes(cell)) continue;
    if (cell === ARROWS[BACK[way]]) continue;
    seen.add(1000 * y + x);
    if (cell === "E") return { room: enough, steps: far };
    if ("*abc".includes(cell) && far < steps) steps = far;
    room++;
    if (room >= enough && steps < 999) break;
    for (const next in WAYS) {
      if (next !== BACK[way]) queue.push([x, y, next, far + 1]);
    }
  }
  return { room: Math.min(room, enough), steps };
}

const ARROWS = { up: "^", down: "v", left: "<", right: ">" };

// ${notes.portals}
function stepFrom(cellAt, x, y, way) {
  const [dx, dy] = WAYS[way];
  const cell = cellAt(x + dx, y + dy);
  if (!"123456789".includes(cell)) return [x + dx, y + dy];
  for (let row = -15; row <= 15; row++) {
    for (let column = -15; column <= 15; column++) {
      if (column === x + dx && row === y + dy) continue;
      if (cellAt(column, row) === cell) {
        return [column + dx, row + dy];
      }
    }
  }
  return [0, 0];
}
`,
  };
}
