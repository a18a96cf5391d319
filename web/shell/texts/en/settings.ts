import { section } from "../section.ts";

export const settingTexts = section({
  playing: "Playing",
  language: "Language",
  automatic: "Automatic",
  speed: "Speed",
  speedNote: "A game played below full speed is practice, and is not ranked.",
  practising: (speed: string) => `Practice at ${speed}`,
  touch: "Steering by touch",
  touchSchemes: { swipe: "Swipes", pad: "Arrow pad", turns: "Two buttons" },
  padKeys: {
    "up": "Up",
    "right": "Right",
    "down": "Down",
    "left": "Left",
    "turn-left": "Turn left",
    "turn-right": "Turn right",
  },
  leftHanded: "Left-handed layout",
  fullScreen: "Full screen",
  addKey: "Add a key",
  pressKey: "Press a key",
  removeKey: (key: string) => `Remove ${key}`,
  noKey: "This has no key.",
  reservedKey: (key: string) => `The browser needs ${key}. Choose another key.`,
  keyTaken: (key: string, actions: string) => `${key} is already the key for: ${actions}.`,
  takeKey: "Use it here instead",
  resetKeys: "Reset all keys",
  gamepadNote: "Gamepad: the stick or cross steers, A chooses, thrusts or boosts, B goes back, " +
    "Y restarts, Start pauses, and the shoulder buttons reach the menus.",
}, {
  "zh-Hans": () => import("../zh_hans/settings.ts"),
  "zh-Hant": () => import("../zh_hant/settings.ts"),
});
