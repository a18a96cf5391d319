import { translated } from "../../ui/language.ts";

const en = {
  name: "Rush",
  tagline: "Faster with every bite",
  rules: [
    "A step takes 150 ms at first, and 2 ms less after each food, down to 2 ms.",
    "Each food pays more than the last: its number, times 200 less the new step time.",
    "The food's row and column are marked, to help you aim.",
    "You lose if you run into a wall or yourself.",
  ],
  options: {
    size: { label: "Board", values: { small: "Small", medium: "Medium", large: "Large" } },
  },
  endings: { won: "You filled the board" },
  foods: "Food",
  stepTime: "Step time",
  milliseconds: (ms: number) => `${ms} ms`,
};

export const zhHans: typeof en = {
  name: "疾速",
  tagline: "越吃越快，能撑多久？",
  rules: [
    "起初每步 150 毫秒，每吃一个食物缩短 2 毫秒，最快每步 2 毫秒。",
    "食物一个比一个值钱：第 n 个得 n ×（200 − 新的每步用时）分。",
    "食物所在的行和列会标出来，方便瞄准。",
    "撞墙或撞到自己，游戏结束。",
  ],
  options: { size: { label: "地图", values: { small: "小", medium: "中", large: "大" } } },
  endings: { won: "你占满了整个地图" },
  foods: "食物",
  stepTime: "每步用时",
  milliseconds: (ms: number) => `${ms} 毫秒`,
};

export const zhHant: typeof en = {
  name: "疾速",
  tagline: "越吃越快，能撐多久？",
  rules: [
    "一開始每步 150 毫秒，每吃一個食物縮短 2 毫秒，最快每步 2 毫秒。",
    "食物一個比一個值錢：第 n 個得 n ×（200 − 新的每步時間）分。",
    "食物所在的直行與橫列會標示出來，方便瞄準。",
    "撞牆或撞到自己，遊戲結束。",
  ],
  options: { size: { label: "地圖", values: { small: "小", medium: "中", large: "大" } } },
  endings: { won: "你佔滿了整張地圖" },
  foods: "食物",
  stepTime: "每步時間",
  milliseconds: (ms: number) => `${ms} 毫秒`,
};

export const rushTexts = /* @__PURE__ */ translated("rush", en);
