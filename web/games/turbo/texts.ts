import { translated } from "../../ui/language.ts";

const en = {
  name: "Turbo",
  tagline: "Up to 125 steps a second",
  rules: [
    "Touch any part of the square food before its ring runs out. It scores the level.",
    "The faint line is your lane. Turn as you cross one of the food's bands to line up with it.",
    "Eat 15 foods to clear the level, then play on for score.",
    "The edges wrap. You lose if you run into yourself, or when you miss a third food.",
  ],
  options: { level: { label: "Level", brief: (level: string) => `Level ${level}` } },
  endings: { time: "You missed three foods", won: "You filled the board" },
  foods: "Food",
  missesLeft: "Misses left",
  cleared: (level: number) => `Level ${level} cleared`,
  clearedBy: {
    pilot: (level: number) => `The autopilot cleared level ${level}`,
    bot: (level: number) => `The bot cleared level ${level}`,
    both: (level: number) => `Level ${level} cleared with the autopilot`,
  },
  next: (level: number) => `Play level ${level}`,
  watchNext: (level: number) => `Watch level ${level}`,
  short: (foods: number, level: number) =>
    `${foods} ${foods === 1 ? "food" : "foods"} short of clearing level ${level}`,
};

export const zhHans: typeof en = {
  name: "狂飙",
  tagline: "最快每秒 125 步",
  rules: [
    "在圆环走完之前碰到方形食物的任意一格，得分等于等级。",
    "淡淡的直线是你的路线。经过食物的色带时转向，就能对准它。",
    "吃到 15 个食物即可过关，之后还能继续冲分。",
    "可以穿墙。撞到自己或第三次错过食物，游戏结束。",
  ],
  options: { level: { label: "等级", brief: (level: string) => `${level} 级` } },
  endings: { time: "你错过了三个食物", won: "你占满了整个地图" },
  foods: "食物",
  missesLeft: "剩余机会",
  cleared: (level: number) => `${level} 级过关`,
  clearedBy: {
    pilot: (level: number) => `自动驾驶通过了 ${level} 级`,
    bot: (level: number) => `机器人通过了 ${level} 级`,
    both: (level: number) => `借助自动驾驶通过了 ${level} 级`,
  },
  next: (level: number) => `挑战 ${level} 级`,
  watchNext: (level: number) => `观看 ${level} 级`,
  short: (foods: number, level: number) => `距 ${level} 级过关还差 ${foods} 个食物`,
};

export const zhHant: typeof en = {
  name: "狂飆",
  tagline: "最快每秒 125 步",
  rules: [
    "在圓環跑完之前碰到方形食物的任何一格，得分等於等級。",
    "淡淡的直線是你的路線。經過食物的色帶時轉向，就能對準它。",
    "吃到 15 個食物即可過關，之後還能繼續衝分。",
    "可以穿牆。撞到自己或第三次錯過食物，遊戲結束。",
  ],
  options: { level: { label: "等級", brief: (level: string) => `${level} 級` } },
  endings: { time: "你錯過了三個食物", won: "你佔滿了整張地圖" },
  foods: "食物",
  missesLeft: "剩餘機會",
  cleared: (level: number) => `${level} 級過關`,
  clearedBy: {
    pilot: (level: number) => `自動駕駛通過了 ${level} 級`,
    bot: (level: number) => `機器人通過了 ${level} 級`,
    both: (level: number) => `借助自動駕駛通過了 ${level} 級`,
  },
  next: (level: number) => `挑戰 ${level} 級`,
  watchNext: (level: number) => `觀看 ${level} 級`,
  short: (foods: number, level: number) => `距離 ${level} 級過關還差 ${foods} 個食物`,
};

export const turboTexts = /* @__PURE__ */ translated("turbo", en);
