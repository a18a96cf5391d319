export default {
  name: "狂飆",
  tagline: "十個等級，每秒 25 步到 125 步，全靠抓準時機。",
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
