export default {
  name: "遠征",
  tagline: "在遼闊的世界裡與時間賽跑，從一個信標奔向下一個。",
  rules: [
    "跟著箭頭，在時間用完前趕到信標。",
    "每到一個信標都會增加時間；下一個更遠，時間也更緊。",
    "第一個信標得 10 分、蛇身加長 10 格，第二個 20，依此類推。",
    "食物得 1 分並增加半秒，吃掉後不再出現。",
    "撞牆或撞到自己，遊戲結束。",
  ],
  options: {
    preset: {
      label: "世界",
      values: { 0: "256", 1: "1,024", 2: "4,096" },
      brief: (side: string) => `${side} × ${side}`,
    },
    size: { label: "邊長" },
    terrain: { label: "地形", values: { open: "平原", rocks: "岩地", labyrinth: "迷宮" } },
  },
  beacons: "信標",
  distance: "距離",
  time: "時間",
  summary: (beacons: string, foods: string, cells: string) =>
    `信標 ${beacons} · 食物 ${foods} · 里程 ${cells}`,
};
