export default {
  name: "沙盒",
  tagline: "最纯粹的贪吃蛇，速度随意，地图从 16 格到 2.68 亿格。",
  rules: [
    "每个食物得 1 分，蛇身加长一格。占满地图即获胜。",
    "撞到自己或撞墙，游戏结束。",
    "选择“自定义”可以输入宽度、高度、食物数量和每步时间。",
    "在大地图上，箭头指向最近的食物；点放大镜可查看全图。",
  ],
  options: {
    preset: { label: "地图", values: { 0: "小", 1: "中", 2: "大", 3: "超大" } },
    width: { label: "宽度" },
    height: { label: "高度" },
    foods: { label: "食物数量" },
    ms: { label: "每步毫秒数", brief: (ms: string) => `${ms} 毫秒` },
    walls: { label: "边界", values: { true: "有墙", false: "穿墙" } },
  },
  endings: { won: "你占满了整个地图" },
  length: "长度",
  toFill: "剩余格数",
};
