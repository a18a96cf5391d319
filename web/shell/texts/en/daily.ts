import { section } from "../section.ts";

export const dailyTexts = section({
  title: "Daily challenge",
  short: "Daily",
  playToday: "Play today's challenge",
  leaderboard: "The challenge's leaderboard",
  bestToday: (score: string) => `Your best today: ${score}`,
  dayBefore: "Day before",
  dayAfter: "Day after",
  lineLabel: "Your result, as a line of text",
  line: (date: string, game: string, score: string) =>
    `Coil daily ${date} (${game}): I scored ${score}.`,
  notYet: "This challenge has not begun",
  opensAt: (time: string) => `It opens on ${time}, your time.`,
  notADay: (found: string) => `The date is ${found}; it must be a day since 1970, as YYYY-MM-DD.`,
}, {
  "zh-Hans": () => import("../zh_hans/daily.ts"),
  "zh-Hant": () => import("../zh_hant/daily.ts"),
});
