import { translated } from "../../ui/language.ts";

const en = {
  name: "Classic",
  tagline: "Nine levels, one bomb",
  rules: [
    "Food scores the level and makes you longer. A bomb costs twice the level.",
    "Every fifth thing eaten brings a prize of 20 to 50, which loses a point each step.",
    "A turn moves you at once. Press the way you are heading to step early.",
    "You lose if you run into yourself or a wall, or if your score falls to 0.",
  ],
  options: {
    level: { label: "Level", brief: (level: string) => `Level ${level}` },
    walls: { label: "Edges", values: { true: "Walls", false: "Wrap" } },
  },
  endings: { score: "A bomb took your last points", won: "You filled the board" },
  foods: "Food",
  bombs: "Bombs",
};

export const zhHans: typeof en = {
  name: "经典",
  tagline: "九个等级，小心炸弹",
  rules: [
    "吃到食物得分等于等级，蛇身变长；吃到炸弹扣两倍等级的分数。",
    "每吃五样东西出现一个 20 至 50 分的奖励，每走一步少一分。",
    "转向会立刻前进一格；按当前方向可以加速。",
    "撞到自己、撞墙或分数降到 0，游戏结束。",
  ],
  options: {
    level: { label: "等级", brief: (level: string) => `${level} 级` },
    walls: { label: "边界", values: { true: "有墙", false: "穿墙" } },
  },
  endings: { score: "炸弹扣光了你的分数", won: "你占满了整个地图" },
  foods: "食物",
  bombs: "炸弹",
};

export const zhHant: typeof en = {
  name: "經典",
  tagline: "九個等級，小心炸彈",
  rules: [
    "吃到食物的得分等於等級，蛇身變長；吃到炸彈扣兩倍等級的分數。",
    "每吃五樣東西出現一個 20 至 50 分的獎勵，每走一步少一分。",
    "轉向會立刻前進一格；按目前的方向可以加速。",
    "撞到自己、撞牆或分數降到 0，遊戲結束。",
  ],
  options: {
    level: { label: "等級", brief: (level: string) => `${level} 級` },
    walls: { label: "邊界", values: { true: "有牆", false: "穿牆" } },
  },
  endings: { score: "炸彈扣光了你的分數", won: "你佔滿了整張地圖" },
  foods: "食物",
  bombs: "炸彈",
};

export const classicTexts = /* @__PURE__ */ translated("classic", en);
