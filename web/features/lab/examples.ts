// Bots to start from, of rising skill. Their comments are in the player's language.

import type { Notes } from "./texts.ts";

function chaser(notes: Notes): string {
  return `// ${notes.move}
function move(state) {
  // ${notes.lander}
  if (!state.body) {
    const limit = -1 - state.altitude / 40;
    return state.speed < limit ? "thrust" : "none";
  }

  // ${notes.turn}
  const [dx, dy] = wayToFood(state);
  const { heading } = state;
  if (heading === "right" && dx > 0) return "none";
  if (heading === "left" && dx < 0) return "none";
  if (heading === "down" && dy > 0) return "none";
  if (heading === "up" && dy < 0) return "none";
  if (heading === "left" || heading === "right") {
    return dy < 0 ? "up" : "down";
  }
  return dx < 0 ? "left" : "right";
}

${wayToFood(notes)}`;
}

function wayToFood(notes: Notes): string {
  return `// ${notes.wayToFood}
function wayToFood({ body, items, view = [], foodLeft }) {
  const [x, y] = body[0] ?? [0, 0];
  const unwanted = ["bomb", "poison", foodLeft && "exit"];
  const ways = items
    .filter((item) => !unwanted.includes(item.kind))
    .map((item) => [item.x - x, item.y - y]);
  const middle = (view.length - 1) / 2;
  view.forEach((row, down) => {
    for (const { index } of row.matchAll(/[*]/g)) {
      ways.push([index - middle, down - middle]);
    }
  });
  ways.sort((a, b) => Math.hypot(...a) - Math.hypot(...b));
  return ways[0] ?? [0, 0];
}
`;
}

const WAYS = `const WAYS = {
  up: [0, -1], right: [1, 0], down: [0, 1], left: [-1, 0],
};
const BACK = {
  up: "down", right: "left", down: "up", left: "right",
};
const IN_THE_WAY = "#@oOXx&=ABC";`;

function surroundings(notes: Notes): string {
  return `// ${notes.surroundings}
function surroundings(state) {
  const { body, items, view, width, height } = state;
  if (view) {
    const middle = (view.length - 1) / 2;
    return (dx, dy) =>
      view[middle + dy]?.[middle + dx] ?? "#";
  }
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
`;
}

function careful(notes: Notes): string {
  return `${WAYS}

// ${notes.careful}
function move(state) {
  if (!state.body?.length) return "none";
  const cellAt = surroundings(state);
  const [foodX, foodY] = wayToFood(state);
  let best = "none";
  let bestWorth = -Infinity;
  for (const [name, [dx, dy]] of Object.entries(WAYS)) {
    if (name === BACK[state.heading]) continue;
    if (IN_THE_WAY.includes(cellAt(dx, dy))) continue;
    const worth = dx * foodX + dy * foodY;
    if (worth > bestWorth) {
      best = name;
      bestWorth = worth;
    }
  }
  return best;
}

${surroundings(notes)}
${wayToFood(notes)}`;
}

function pathfinder(notes: Notes): string {
  return `${WAYS}

// ${notes.pathfinder}
function move(state) {
  if (!state.body?.length) return "none";
  const cellAt = surroundings(state);
  const [foodX, foodY] = wayToFood(state);
  const enough = Math.min(2 * state.body.length, 400);
  let best = "none";
  let bestWorth = -Infinity;
  for (const [name, [dx, dy]] of Object.entries(WAYS)) {
    if (name === BACK[state.heading]) continue;
    const { room, steps } = explore(cellAt, dx, dy, enough);
    const towards = Math.atan(dx * foodX + dy * foodY) / 4;
    const worth = 1000 * room - steps + towards;
    if (worth > bestWorth) {
      best = name;
      bestWorth = worth;
    }
  }
  return best;
}

// ${notes.explore}
function explore(cellAt, x, y, enough) {
  const queue = [[x, y, 0]];
  const seen = new Set([0]);
  let room = 0;
  let steps = 999;
  for (const [x, y, far] of queue) {
    const key = 1000 * y + x;
    if (seen.has(key)) continue;
    seen.add(key);
    const cell = cellAt(x, y);
    if (IN_THE_WAY.includes(cell)) continue;
    if ("*!E".includes(cell)) steps = Math.min(steps, far);
    room++;
    if (room >= enough && (steps < 999 || far > 12)) break;
    queue.push([x + 1, y, far + 1], [x - 1, y, far + 1]);
    queue.push([x, y + 1, far + 1], [x, y - 1, far + 1]);
  }
  return { room: Math.min(room, enough), steps };
}

${surroundings(notes)}
${wayToFood(notes)}`;
}

function lateBurn(notes: Notes): string {
  return `// ${notes.lateBurn}
function move({ altitude, speed }) {
  if (!(speed < -1)) return "none";
  // ${notes.braking}
  const steps = (-1 - speed) / 0.05;
  const fall = steps * (1 - speed) / 2 * 10 / 55;
  return fall + 3 > altitude ? "thrust" : "none";
}
`;
}

export const EXAMPLES = { chaser, careful, pathfinder, lateBurn };
export type Example = keyof typeof EXAMPLES;
