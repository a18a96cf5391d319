export default {
  name: "远征",
  tagline: "在辽阔的世界里与时间赛跑，从一个信标奔向下一个。",
  rules: [
    "跟着箭头，在时间耗尽前赶到信标。",
    "每到一个信标都会加时；下一个更远，时间也更紧。",
    "第一个信标得 10 分、蛇身加长 10 格，第二个 20，依此类推。",
    "食物得 1 分并加时半秒，吃掉后不再出现。",
    "撞墙或撞到自己，游戏结束。",
  ],
  options: {
    preset: {
      label: "世界",
      values: { 0: "256", 1: "1,024", 2: "4,096" },
      brief: (side: string) => `${side} × ${side}`,
    },
    size: { label: "边长" },
    terrain: { label: "地形", values: { open: "平原", rocks: "岩地", labyrinth: "迷宫" } },
  },
  beacons: "信标",
  distance: "距离",
  time: "时间",
  summary: (beacons: string, foods: string, cells: string) =>
    `信标 ${beacons} · 食物 ${foods} · 里程 ${cells}`,
};
