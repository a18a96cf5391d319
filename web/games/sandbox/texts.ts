import { translated } from "../../ui/language.ts";

const en = {
  name: "Sandbox",
  tagline: "Any size, any speed",
  rules: [
    "Each food scores 1 and makes you one cell longer. Fill the board to win.",
    "You lose if you run into yourself or a wall.",
    "Choose Custom to type any width, height, number of foods and step time.",
    "On a large board an arrow points to the nearest food, and the lens button zooms out.",
  ],
  options: {
    preset: { label: "Board", values: { 0: "Small", 1: "Medium", 2: "Large", 3: "Huge" } },
    width: { label: "Width" },
    height: { label: "Height" },
    foods: { label: "Foods", limit: "one food for every 4 cells" },
    ms: { label: "Step time in ms", brief: (ms: string) => `${ms} ms` },
    walls: { label: "Edges", values: { true: "Walls", false: "Wrap" } },
  },
  endings: { won: "You filled the board" },
  length: "Length",
  toFill: "Cells to fill",
};

export const zhHans: typeof en = {
  name: "沙盒",
  tagline: "大小、速度都随你",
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
    foods: { label: "食物数量", limit: "每 4 格放 1 个食物" },
    ms: { label: "每步毫秒数", brief: (ms: string) => `${ms} 毫秒` },
    walls: { label: "边界", values: { true: "有墙", false: "穿墙" } },
  },
  endings: { won: "你占满了整个地图" },
  length: "长度",
  toFill: "剩余格数",
};

export const zhHant: typeof en = {
  name: "沙盒",
  tagline: "大小、速度都隨你",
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
    foods: { label: "食物數量", limit: "每 4 格放 1 個食物" },
    ms: { label: "每步毫秒數", brief: (ms: string) => `${ms} 毫秒` },
    walls: { label: "邊界", values: { true: "有牆", false: "穿牆" } },
  },
  endings: { won: "你佔滿了整張地圖" },
  length: "長度",
  toFill: "剩餘格數",
};

export const sandboxTexts = /* @__PURE__ */ translated("sandbox", en);
