import { translated } from "../../ui/language.ts";

const en = {
  name: "Remix",
  tagline: "13 twists, in any mix",
  rules: [
    "Each food scores 1, and makes you one cell longer.",
    "Choose any mix of twists in the options. Each says there what it does.",
    "You lose if you hit a wall or a snake, and win if no room is left for a food.",
    "This device ranks every mix, and the leaderboard plain play and single twists. Calm is not ranked.",
  ],
  options: {
    size: { label: "Size", values: { small: "Small", medium: "Medium", large: "Large" } },
    speed: { label: "Speed", values: { slow: "Slow", normal: "Normal", fast: "Fast" } },
    foods: {
      label: "Foods",
      brief: (foods: string) => foods === "1" ? "1 food" : `${foods} foods`,
    },
  },
  endings: { wall: "You hit a wall", self: "You ran into a snake", won: "You filled the board" },
  length: "Length",
  surprise: "Surprise me",
  calmHint: "Nothing kills you. Not ranked: stop when you like.",
};

export const zhHans: typeof en = {
  name: "混搭",
  tagline: "13 种花样随意搭配",
  rules: [
    "每吃一个食物得 1 分，身体变长一格。",
    "在选项中随意搭配花样，每种花样都附有说明。",
    "撞到墙或蛇身，游戏结束；没有空位再放食物时，你就赢了。",
    "本机为每种搭配排名；排行榜只收无花样和单一花样的成绩。“悠闲”不计排名。",
  ],
  options: {
    size: { label: "大小", values: { small: "小", medium: "中", large: "大" } },
    speed: { label: "速度", values: { slow: "慢速", normal: "常速", fast: "快速" } },
    foods: { label: "食物", brief: (foods: string) => `${foods} 个食物` },
  },
  endings: { wall: "撞到墙了", self: "撞到蛇身了", won: "你占满了整个地图" },
  length: "长度",
  surprise: "给我惊喜",
  calmHint: "撞到什么都没事。不计排名，想停就停。",
};

export const zhHant: typeof en = {
  name: "混搭",
  tagline: "13 種花樣隨意搭配",
  rules: [
    "每吃一個食物得 1 分，身體變長一格。",
    "在選項中隨意搭配花樣，每種花樣都附有說明。",
    "撞到牆或蛇身，遊戲結束；沒有空位再放食物時，你就贏了。",
    "本機為每種搭配排名；排行榜只收無花樣和單一花樣的成績。「悠閒」不列入排名。",
  ],
  options: {
    size: { label: "大小", values: { small: "小", medium: "中", large: "大" } },
    speed: { label: "速度", values: { slow: "慢速", normal: "常速", fast: "快速" } },
    foods: { label: "食物", brief: (foods: string) => `${foods} 個食物` },
  },
  endings: { wall: "撞到牆了", self: "撞到蛇身了", won: "你佔滿了整張地圖" },
  length: "長度",
  surprise: "給我驚喜",
  calmHint: "撞到什麼都沒事。不列入排名，想停就停。",
};

export const remixTexts = /* @__PURE__ */ translated("remix", en);
