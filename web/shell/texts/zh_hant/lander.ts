export default {
  name: "登月",
  tagline: "一具引擎，一箱燃料，從高空輕輕降落月面。",
  rules: [
    "觸地時下降速度小於 2 就算著陸成功。速度安全時，太空船旁的數字會打勾。",
    "引擎推力不大：先自由落下，在高處開始減速，最後用短促點火收尾。",
    "著陸的得分是剩餘燃料，再加最多 200 的平穩分；墜毀不得分。",
    "導引會顯示現在減速將停在哪裡，並提示何時點火，不影響遊戲本身。",
  ],
  options: { fuel: { label: "燃料" } },
  endings: { won: "著陸成功" },
  fuel: "燃料",
  speed: "速度",
  height: "高度",
  cues: { wait: "等待", burn: "點火！", letGo: "放開", empty: "燃料耗盡" },
  stopsHere: "現在減速會停在這裡",
  touchesAt: (speed: string) => `現在減速，觸地速度 ${speed}`,
};
