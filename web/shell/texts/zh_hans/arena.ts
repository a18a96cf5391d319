export default {
  name: "竞技场",
  tagline: "三分钟，数百个对手。截住它们，长成最长的蛇。",
  rules: [
    "食物得 1 分。对手撞上你得 10 分，它还会变成食物。",
    "撞墙或撞到蛇身就会出局；两头相撞，只有更长的蛇能活下来。",
    "加速时速度翻倍，但会消耗长度，最短回到开局的 5 格。",
    "存活三分钟即获胜。蛇越长，名次越高，奖励越多。",
  ],
  options: {
    preset: {
      label: "对手",
      values: { 0: "15", 1: "255", 2: "4,095" },
      brief: (count: string) => `${count} 个对手`,
    },
    size: { label: "边长" },
    rivals: { label: "对手" },
  },
  endings: { won: "你活到了最后" },
  length: "长度",
  rank: "名次",
  time: "时间",
};
