import { section } from "../section.ts";

export const soundTexts = section({
  sound: "Sound",
  effects: "Sound effects",
  volume: "Volume",
  vibration: "Vibration",
  soundIsOn: "Sound on",
  soundIsOff: "Sound off",
}, {
  "zh-Hans": () => import("../zh_hans/sound.ts"),
  "zh-Hant": () => import("../zh_hant/sound.ts"),
});
