import { translated } from "../../ui/language.ts";

const en = {
  pilot: "Autopilot",
  realTime: "Real time",
  fastest: "Fastest",
  steps: "Steps",
  stepsASecond: "Steps a second",
  thinking: "Thinking…",
  full: "Board filled",
  takeOver: "Take over",
  handBack: "Hand back",
  playYourself: "Play yourself",
  notKept:
    "This game is now too long for a replay. Play goes on, but only its score will be kept, and it cannot be resumed.",
  keys: { swap: "Take over, hand back", pace: "Autopilot faster, slower" },
};

export const zhHans: typeof en = {
  pilot: "自动驾驶",
  realTime: "实时",
  fastest: "最快",
  steps: "步数",
  stepsASecond: "每秒步数",
  thinking: "思考中…",
  full: "已填满",
  takeOver: "接管",
  handBack: "交还",
  playYourself: "自己玩",
  notKept: "本局已超出回放的长度上限。游戏照常进行，但只会保留分数，关闭后也无法继续。",
  keys: { swap: "接管、交还", pace: "自动驾驶加速、减速" },
};

export const zhHant: typeof en = {
  pilot: "自動駕駛",
  realTime: "即時",
  fastest: "最快",
  steps: "步數",
  stepsASecond: "每秒步數",
  thinking: "思考中…",
  full: "已填滿",
  takeOver: "接手",
  handBack: "交還",
  playYourself: "自己玩",
  notKept: "本局已超出重播的長度上限。遊戲照常進行，但只會保留分數，關閉後也無法繼續。",
  keys: { swap: "接手、交還", pace: "自動駕駛加速、減速" },
};

export const watchTexts = /* @__PURE__ */ translated("watch", en);
