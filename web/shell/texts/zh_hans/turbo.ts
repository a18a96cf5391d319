export default {
  name: "狂飙",
  tagline: "十个等级，每秒 25 步到 125 步，全靠抓准时机。",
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
