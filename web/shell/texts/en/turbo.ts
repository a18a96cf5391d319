import { section } from "../section.ts";

export const turboTexts = section({
  name: "Turbo",
  tagline: "Ten levels, from 25 to 125 steps a second. It is all in the timing.",
  rules: [
    "Touch any part of the square food before its ring runs out. It scores the level.",
    "The faint line is your lane. Turn as you cross one of the food's bands to line up with it.",
    "Eat 15 foods to clear the level, then play on for score.",
    "The edges wrap. You lose if you run into yourself, or when you miss a third food.",
  ],
  options: { level: { label: "Level", brief: (level: string) => `Level ${level}` } },
  endings: { time: "You missed three foods", won: "You filled the board" },
  foods: "Food",
  missesLeft: "Misses left",
  cleared: (level: number) => `Level ${level} cleared`,
  clearedBy: {
    pilot: (level: number) => `The autopilot cleared level ${level}`,
    bot: (level: number) => `The bot cleared level ${level}`,
    both: (level: number) => `Level ${level} cleared with the autopilot`,
  },
  next: (level: number) => `Play level ${level}`,
  watchNext: (level: number) => `Watch level ${level}`,
  short: (foods: number, level: number) =>
    `${foods} ${foods === 1 ? "food" : "foods"} short of clearing level ${level}`,
}, {
  "zh-Hans": () => import("../zh_hans/turbo.ts"),
  "zh-Hant": () => import("../zh_hant/turbo.ts"),
});
