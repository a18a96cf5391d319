export default {
  name: "競技場",
  tagline: "三分鐘，數百個對手。攔下它們，長成最長的蛇。",
  rules: [
    "食物得 1 分。對手撞上你得 10 分，它還會變成食物。",
    "撞牆或撞到蛇身就會出局；兩頭相撞，只有較長的蛇能活下來。",
    "加速時速度加倍，但會消耗長度，最短回到開局的 5 格。",
    "存活三分鐘即獲勝。蛇越長，名次越高，獎勵越多。",
  ],
  options: {
    preset: {
      label: "對手",
      values: { 0: "15", 1: "255", 2: "4,095" },
      brief: (count: string) => `${count} 個對手`,
    },
    size: { label: "邊長" },
    rivals: { label: "對手" },
  },
  endings: { won: "你活到了最後" },
  length: "長度",
  rank: "名次",
  time: "時間",
};
