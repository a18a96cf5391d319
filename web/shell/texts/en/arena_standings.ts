import { section } from "../section.ts";

export const standingsTexts = section({
  longest: "Longest snakes",
  players: { you: "You", person: "Player", pilot: "Autopilot", bot: "Bot" },
  /** By `Character`. */
  characters: ["Coward", "Hunter", "Grazer"],
  ranked: (rank: string, snakes: string) => `Rank ${rank} of ${snakes}`,
  felled: (count: string) => `Knockouts ${count}`,
  bonus: (points: string) => `Bonus ${points}`,
}, {
  "zh-Hans": () => import("../zh_hans/arena_standings.ts"),
  "zh-Hant": () => import("../zh_hant/arena_standings.ts"),
});
