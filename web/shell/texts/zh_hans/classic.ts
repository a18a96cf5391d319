export default {
  name: "经典",
  tagline: "九个等级，有炸弹，也有限时奖励。一转向就立刻前进。",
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
