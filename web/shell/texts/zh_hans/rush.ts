export default {
  name: "疾速",
  tagline: "越吃越快，越快分越高。你能撑多久？",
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
