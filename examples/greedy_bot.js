// A bot on the library: it takes the safe step that ends nearest to the food.
// Where coil-arcade is installed: node greedy_bot.js

import { openGame, verifyReplay } from "coil-arcade";

const MOVES = { up: [0, -1], right: [1, 0], down: [0, 1], left: [-1, 0] };
const OPPOSITES = { up: "down", right: "left", down: "up", left: "right" };

function chooseMove({ body, heading, items: [food], width, height }) {
  function cost(move) {
    const x = body[0][0] + MOVES[move][0];
    const y = body[0][1] + MOVES[move][1];
    const hitsWall = x < 0 || y < 0 || x >= width || y >= height;
    // The tail moves out of the way.
    const hitsBody = body.slice(0, -1).some((cell) => cell[0] === x && cell[1] === y);
    return hitsWall || hitsBody ? Infinity : Math.abs(food.x - x) + Math.abs(food.y - y);
  }
  const moves = Object.keys(MOVES).filter((move) => move !== OPPOSITES[heading]);
  return moves.reduce((best, move) => cost(move) < cost(best) ? move : best);
}

const game = await openGame("sandbox", { width: 20, height: 20 }, { seed: 1 });
while (game.status === "running" && game.steps < 10_000) game.step(chooseMove(game.state()));

const { score, steps } = await verifyReplay(game.replay());
console.log(`Scored ${score} in ${steps} steps`);
game.close();
