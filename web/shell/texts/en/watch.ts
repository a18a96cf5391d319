import { section } from "../section.ts";

export const watchTexts = section({
  pilot: "Autopilot",
  speed: "Speed",
  realTime: "Real time",
  fastest: "Fastest",
  steps: "Steps",
  stepsASecond: "Steps a second",
  full: "Board filled",
  takeOver: "Take over",
  handBack: "Hand back",
  playYourself: "Play yourself",
  notKept:
    "This game is now too long for a replay. Play goes on, but only its score will be kept, and it cannot be resumed.",
  demonstration: "The autopilot filling a small board",
  pauseDemonstration: "Pause the demonstration",
  million: "Watch it fill a million cells",
  watchGame: (game: string) => `Watch ${game}`,
}, {
  "zh-Hans": () => import("../zh_hans/watch.ts"),
  "zh-Hant": () => import("../zh_hant/watch.ts"),
});
