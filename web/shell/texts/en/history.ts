import { section } from "../section.ts";

export const historyTexts = section({
  empty: (game: string) => `No games of ${game} yet. Each one that you finish is listed here.`,
  bests: "Bests",
  progress: "Progress",
  chart: (games: string, first: string, last: string) =>
    `Over ${games} games, your best went from ${first} to ${last}.`,
  bestSoFar: "Best so far",
  eachGame: "Each game",
  meanOf: (count: string) => `Average of up to ${count} games`,
  tooFewToChart: "The chart starts with your second game.",
  reading: "Reading your history…",
  history: "History",
  range: (first: string, last: string, count: string) => `${first}–${last} of ${count}`,
  pages: {
    newest: "Newest",
    newer: "Newer",
    older: "Older",
    oldest: "Oldest",
  },
  delete: "Delete…",
  deleteTitle: "Delete the games in this list?",
  deleteWarning:
    "Their scores and replays leave this device. Only a backup can bring them back. Those that wait to be sent are taken back; those on the leaderboard stay there.",
  deleteImported: (count: string) => `Delete imported (${count})`,
  deleteAll: (count: string) => `Delete all (${count})`,
  keep: "Keep",
}, {
  "zh-Hans": () => import("../zh_hans/history.ts"),
  "zh-Hant": () => import("../zh_hant/history.ts"),
});
