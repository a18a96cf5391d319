import { section } from "../section.ts";

export const arenaTexts = section({
  name: "Arena",
  tagline: "Three minutes among hundreds of rivals. Cut them off and outgrow them.",
  rules: [
    "Food scores 1. A rival that runs into you scores 10, and turns into food.",
    "Walls and bodies kill. Head to head, only the longer snake lives.",
    "Boosting doubles your speed and costs length, down to the 5 you start with.",
    "Last three minutes to win. The longer you are, the higher your rank and bonus.",
  ],
  options: {
    preset: {
      label: "Rivals",
      values: { 0: "15", 1: "255", 2: "4,095" },
      brief: (count: string) => `${count} rivals`,
    },
    size: { label: "Size" },
    rivals: { label: "Rivals" },
  },
  endings: { won: "You survived the round" },
  length: "Length",
  rank: "Rank",
  time: "Time",
}, {
  "zh-Hans": () => import("../zh_hans/arena.ts"),
  "zh-Hant": () => import("../zh_hant/arena.ts"),
});
