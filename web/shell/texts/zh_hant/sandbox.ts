export default {
  name: "沙盒",
  tagline: "最純粹的貪食蛇，速度隨意，地圖從 16 格到 2.68 億格。",
  rules: [
    "每個食物得 1 分，蛇身加長一格。佔滿地圖即獲勝。",
    "撞到自己或撞牆，遊戲結束。",
    "選擇「自訂」可以輸入寬度、高度、食物數量和每步時間。",
    "在大地圖上，箭頭會指向最近的食物；點放大鏡可檢視全圖。",
  ],
  options: {
    preset: { label: "地圖", values: { 0: "小", 1: "中", 2: "大", 3: "超大" } },
    width: { label: "寬度" },
    height: { label: "高度" },
    foods: { label: "食物數量" },
    ms: { label: "每步毫秒數", brief: (ms: string) => `${ms} 毫秒` },
    walls: { label: "邊界", values: { true: "有牆", false: "穿牆" } },
  },
  endings: { won: "你佔滿了整張地圖" },
  length: "長度",
  toFill: "剩餘格數",
};
