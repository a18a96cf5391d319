import { expect, test } from "vitest";
import { TurboRule } from "../../core-as/games/turbo/abi.ts";
import { MODES, openGame } from "../../web/engine/mod.ts";

// Each least score is for the mean of the games, and under what the pilot usually gets.
const TRIALS = {
  // Foods alone pay 1,279; the rest must come from prizes.
  classic: { games: 3, leastScore: 1750, alwaysWins: true },
  orbs: { games: 1, leastScore: 14_000, alwaysWins: true },
  rainbow: { games: 1, leastScore: 550, alwaysWins: true },
  rush: { games: 1, leastScore: 17_286_970, alwaysWins: true },
  lander: { games: 1, leastScore: 482, alwaysWins: true },
  sandbox: { options: { width: 12, height: 12 }, games: 3, leastScore: 143, alwaysWins: true },
  turbo: { games: 3, leastScore: 60 },
  expanse: { options: { size: 256, terrain: "labyrinth" }, games: 2, leastScore: 1200 },
  arena: { options: { size: 128, rivals: 15 }, games: 4, leastScore: 450 },
  trial: { games: 1, leastScore: 1, alwaysWins: true },
  remix: { options: { size: "small" }, games: 3, leastScore: 70 },
  party: { options: { players: 2, rivals: 6 }, games: 2, leastScore: 150 },
};

test.each(MODES)("it plays %s well, to its end", async (mode) => {
  expect(TRIALS[mode], `add ${mode} to TRIALS in this file`).toBeDefined();
  const { options, games, leastScore, alwaysWins } = TRIALS[mode];
  const game = await openGame(mode, options, { pilot: true });
  let total = 0;
  for (let seed = 1; seed <= games; seed++) {
    game.restart(seed);
    game.autopilot(300_000);
    expect(game.status).toBeOneOf(alwaysWins ? ["won"] : ["won", "lost"]);
    total += game.score;
  }
  expect(total / games).toBeGreaterThanOrEqual(leastScore);
});

test.each([1, 2, 3, 4, 5, 6, 7, 8, 9, 10])("it clears level %i of Turbo", async (level) => {
  const game = await openGame("turbo", { level }, { seed: 1, pilot: true });
  game.autopilot(2000);
  expect(game.score / level).toBeGreaterThanOrEqual(TurboRule.FoodsToClear);
});

test("it lives through most rounds of Arena", async () => {
  const game = await openGame("arena", { size: 128, rivals: 15 }, { pilot: true });
  let survived = 0;
  for (let seed = 11; seed <= 20; seed++) {
    game.restart(seed);
    game.autopilot(Infinity);
    survived += Number(game.status === "won");
  }
  expect(survived).toBeGreaterThanOrEqual(8);
});

// Two meals in the first seven steps hold the tail where the lanes lead.
test.each([4013, 6056, 8935])("it gets clear of Classic's first body on seed %i", async (seed) => {
  const game = await openGame("classic", {}, { seed, pilot: true });
  game.autopilot(7);
  expect(game.state().body).toHaveLength(11);
  game.autopilot(50);
  expect(game.status).toBe("running");
});
