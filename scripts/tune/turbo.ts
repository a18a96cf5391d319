// turbo.ts [GAMES]: simulated players play GAMES games (200) of each level.
// Exits with 1 if a figure is not what the game is tuned for.

import { TurboRule } from "../../core-as/games/turbo/abi.ts";
import { type Game, menuSetups, openGame } from "../../web/engine/mod.ts";
import { aimingPlayer, beatTapper, foodsEaten, type Player } from "../players/turbo/player.ts";
import { report, seedsToPlay } from "./shared.ts";

const BEATS_MS = [120, 250, 400, 600, 1000];

const seeds = seedsToPlay(200);
const games = seeds.length;

interface Outcome {
  readonly clearedPercent: number;
  readonly meanFoods: number;
  readonly outOfTimePercent: number;
}

function outcomeOf(game: Game<"turbo">, makePlayer: () => Player): Outcome {
  let [cleared, foods, outOfTime] = [0, 0, 0];
  for (const seed of seeds) {
    game.restart(seed);
    const eaten = foodsEaten(game, makePlayer());
    foods += eaten;
    if (eaten === TurboRule.FoodsToClear) cleared++;
    if (game.cause === "time") outOfTime++;
  }
  return {
    clearedPercent: 100 * cleared / games,
    meanFoods: foods / games,
    outOfTimePercent: 100 * outOfTime / games,
  };
}

function columns({ clearedPercent, meanFoods, outOfTimePercent }: Outcome): string {
  return [`${clearedPercent.toFixed(1)}%`, meanFoods.toFixed(2), `${outOfTimePercent.toFixed(0)}%`]
    .map((text) => text.padStart(7)).join("");
}

const levels: Record<"keys" | "thumb" | "beat", Outcome>[] = [];
console.log(`${games} games each: cleared, mean foods up to clearing, lost on time`);
console.log(`Level${["25 ms", "50 ms", "to a beat"].map((name) => name.padStart(23)).join("")}`);
for (const { options } of menuSetups("turbo")) {
  const game = await openGame("turbo", options);
  const level = {
    keys: outcomeOf(game, () => aimingPlayer(game, 25)),
    thumb: outcomeOf(game, () => aimingPlayer(game, 50)),
    beat: outcomeOf(
      game,
      () => beatTapper(game, BEATS_MS[game.seed % BEATS_MS.length], game.seed % 2 === 0),
    ),
  };
  game.close();
  levels.push(level);
  console.log([String(options.level).padStart(5), ...Object.values(level).map(columns)].join("  "));
}

const keys = levels.map((level) => level.keys.clearedPercent);
console.log();
report([
  { name: "25 ms clears level 1", value: keys[0], unit: "%", atLeast: 75 },
  { name: "25 ms clears level 10", value: keys.at(-1)!, unit: "%", atLeast: 1, atMost: 15 },
  {
    name: "Levels that 25 ms clears no less often than the one before",
    value: keys.filter((percent, place) => percent >= keys[place - 1]).length,
    unit: "levels",
    atMost: 0,
  },
  {
    name: "50 ms clears the harder of levels 1 and 2",
    value: Math.min(levels[0].thumb.clearedPercent, levels[1].thumb.clearedPercent),
    unit: "%",
    atLeast: 35,
  },
  {
    name: "Tapping to a beat clears its best level",
    value: Math.max(...levels.map(({ beat }) => beat.clearedPercent)),
    unit: "%",
    atMost: 0,
  },
]);
