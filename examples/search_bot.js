// A bot that looks ahead with save and restore: it takes the step nearest to the food from which
// it can still live as long as it is long. Where coil-arcade is installed: node search_bot.js

import { openGame } from "coil-arcade";

const MOVES = { up: [0, -1], right: [1, 0], down: [0, 1], left: [-1, 0] };
/** A search that has tried this many steps in vain gives up. */
const MOST_TRIES = 2000;

const game = await openGame("sandbox", { width: 20, height: 20 }, { seed: 1 });
let triesLeft = 0;

/** The first of the moves after which the snake can live `depth` steps. It leaves the game as it was. */
function findWay(moves, depth) {
  const here = game.save();
  return moves.find((move) => {
    if (triesLeft-- <= 0 || game.headingAfter(move) !== move) return false;
    const lives = game.step(move) !== "lost" &&
      (depth === 1 || findWay(Object.keys(MOVES), depth - 1));
    game.restore(here);
    return lives;
  });
}

function chooseMove({ body, items: [food] }) {
  const [x, y] = body[0];
  const distance = (move) =>
    Math.abs(food.x - x - MOVES[move][0]) + Math.abs(food.y - y - MOVES[move][1]);
  const moves = Object.keys(MOVES).sort((a, b) => distance(a) - distance(b));
  for (const depth of [body.length, 1]) {
    for (const move of moves) {
      triesLeft = MOST_TRIES;
      if (findWay([move], depth)) return move;
    }
  }
  return "none";
}

while (game.status === "running" && game.steps < 10_000) game.step(chooseMove(game.state()));
console.log(`Scored ${game.score} in ${game.steps} steps`);
