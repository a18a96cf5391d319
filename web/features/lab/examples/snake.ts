import type { Notes } from "../texts.ts";
import type { Senses } from "./senses.ts";

const WAYS = `const WAYS = {
  up: [0, -1], down: [0, 1],
  left: [-1, 0], right: [1, 0],
};
const BACK = {
  up: "down", down: "up",
  left: "right", right: "left",
};`;

function chaser(notes: Notes, senses: Senses): string {
  return `// ${notes.move}
function move(state) {
  const [dx, dy] = wayToFood(state);
  const heading = state.heading;

  // ${notes.goOn}
  if (heading === "right" && dx > 0) return "right";
  if (heading === "left" && dx < 0) return "left";
  if (heading === "down" && dy > 0) return "down";
  if (heading === "up" && dy < 0) return "up";

  // ${notes.turn}
  if (heading === "left" || heading === "right") {
    return dy < 0 ? "up" : "down";
  }
  return dx < 0 ? "left" : "right";
}

${senses.wayToFood}`;
}

function careful(notes: Notes, senses: Senses): string {
  return `// ${notes.careful}
function move(state) {
  const cellAt = surroundings(state);
  const [foodX, foodY] = wayToFood(state);
  let best = "none";
  let bestWorth = -Infinity;
  for (const name in WAYS) {
    const [dx, dy] = WAYS[name];
    if (name === BACK[state.heading]) continue;
    if (AVOID.includes(cellAt(dx, dy))) continue;
    let worth = Math.sign(dx * foodX + dy * foodY);
    if (name === state.heading) worth += 0.5;
    if (worth > bestWorth) {
      best = name;
      bestWorth = worth;
    }
  }
  return best;
}

${WAYS}

${senses.surroundings}
${senses.wayToFood}`;
}

function pathfinder(notes: Notes, senses: Senses): string {
  return `// ${notes.pathfinder}
function move(state) {
  const cellAt = surroundings(state);
  const [foodX, foodY] = wayToFood(state);
  const enough = Math.min(3 * state.body.length, 400);
  let best = "none";
  let bestWorth = -Infinity;
  for (const name in WAYS) {
    if (name === BACK[state.heading]) continue;
    const [dx, dy] = WAYS[name];
    const { room, steps } = explore(cellAt, name, enough);
    const towards = Math.sign(dx * foodX + dy * foodY);
    let worth = 1000 * room - steps + towards / 4;
    if (name === state.heading) worth += 0.1;
    if (worth > bestWorth) {
      best = name;
      bestWorth = worth;
    }
  }
  return best;
}

${senses.explore}
${WAYS}

${senses.surroundings}
${senses.wayToFood}`;
}

export const SNAKE_BOTS = { first: chaser, second: careful, third: pathfinder };
