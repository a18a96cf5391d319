export default {
  name: "經典",
  tagline: "九個等級，有炸彈，也有限時獎勵。一轉向就立刻前進。",
  rules: [
    "吃到食物的得分等於等級，蛇身變長；吃到炸彈扣兩倍等級的分數。",
    "每吃五樣東西出現一個 20 至 50 分的獎勵，每走一步少一分。",
    "轉向會立刻前進一格；按目前的方向可以加速。",
    "撞到自己、撞牆或分數降到 0，遊戲結束。",
  ],
  options: {
    level: { label: "等級", brief: (level: string) => `${level} 級` },
    walls: { label: "邊界", values: { true: "有牆", false: "穿牆" } },
  },
  endings: { score: "炸彈扣光了你的分數", won: "你佔滿了整張地圖" },
  foods: "食物",
  bombs: "炸彈",
};
