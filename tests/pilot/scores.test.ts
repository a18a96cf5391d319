import { expect, test } from "vitest";
import { MODES, openGame } from "../../web/engine/mod.ts";

// Each least score is for the mean of the games, and well under what the pilot usually gets.
const TRIALS = {
  // Foods alone pay 1,279; the rest must come from prizes.
  classic: { games: 3, leastScore: 1650, alwaysWins: true },
  orbs: { games: 2, leastScore: 3000 },
  rainbow: { games: 1, leastScore: 500, alwaysWins: true },
  rush: { games: 1, leastScore: 17_286_970, alwaysWins: true },
  lander: { games: 1, leastScore: 482, alwaysWins: true },
  sandbox: { options: { width: 12, height: 12 }, games: 3, leastScore: 143, alwaysWins: true },
  // Fifteen foods clear a level.
  turbo: { games: 3, leastScore: 55 },
  expanse: { options: { size: 256, terrain: "labyrinth" }, games: 2, leastScore: 700 },
  arena: { options: { size: 128, rivals: 15 }, games: 4, leastScore: 300 },
};

test.each(MODES)("it plays %s well, to its end", async (mode) => {
  const { options, games, leastScore, alwaysWins } = TRIALS[mode];
  const game = await openGame(mode, options, { pilot: true });
  let total = 0;
  for (let seed = 1; seed <= games; seed++) {
    game.restart(seed);
    game.autopilot(200_000);
    expect(game.status).toBeOneOf(alwaysWins ? ["won"] : ["won", "lost"]);
    total += game.score;
  }
  expect(total / games).toBeGreaterThanOrEqual(leastScore);
});
