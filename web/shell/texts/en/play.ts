import { section } from "../section.ts";

export const playTexts = section({
  home: "All games",
  score: "Score",
  start: "Start",
  watch: "Watch",
  pause: "Pause",
  paused: "Paused",
  resume: "Resume",
  restart: "Restart",
  stop: "Stop",
  help: "Help",
  scores: "Scores",
  settings: "Settings",
  space: "Space",
  controls: "Game controls",
  board: (game: string) => `${game} board`,
  making: "Making the world",
  keysHint: {
    steer: (keys: string) => `Steer with ${keys}`,
    thrust: (keys: string) => `Hold ${keys} to fire the engine`,
    boost: (keys: string) => `Hold ${keys} to boost`,
  },
  padHint: { steer: "Tap the buttons to steer", boost: "Rest your thumb on a button to boost" },
  touchHint: {
    steer: "Swipe anywhere to steer",
    thrust: "Hold a finger down to fire the engine",
    boost: "Tap, then hold to boost",
  },
}, {
  "zh-Hans": () => import("../zh_hans/play.ts"),
  "zh-Hant": () => import("../zh_hant/play.ts"),
});
