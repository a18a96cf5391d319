export default {
  name: "疾速",
  tagline: "越吃越快，越快分數越高。你能撐多久？",
  rules: [
    "一開始每步 150 毫秒，每吃一個食物縮短 2 毫秒，最快每步 2 毫秒。",
    "食物一個比一個值錢：第 n 個得 n ×（200 − 新的每步時間）分。",
    "食物所在的直行與橫列會標示出來，方便瞄準。",
    "撞牆或撞到自己，遊戲結束。",
  ],
  options: { size: { label: "地圖", values: { small: "小", medium: "中", large: "大" } } },
  endings: { won: "你佔滿了整張地圖" },
  foods: "食物",
  stepTime: "每步時間",
  milliseconds: (ms: number) => `${ms} 毫秒`,
};
