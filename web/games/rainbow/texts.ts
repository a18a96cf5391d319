import { translated } from "../../ui/language.ts";

const en = {
  name: "Rainbow",
  tagline: "Wear what you eat",
  rules: [
    "Food lies anywhere, not on the grid. Overlap it by any amount to eat it.",
    "Each food scores 1, and adds a pane of its colour to your tail.",
    "You lose if you leave the field or run into yourself.",
    "You win if there is no room left for the food.",
  ],
  options: {},
  endings: { wall: "You left the field", won: "No room for more food: you won" },
  length: "Length",
};

export const zhHans: typeof en = {
  name: "彩虹",
  tagline: "吃什么颜色就长什么颜色",
  rules: [
    "食物可能出现在任何位置，不与格子对齐；蛇头与它稍有重叠就能吃到。",
    "每个食物得 1 分，尾巴多一节同色的方块。",
    "冲出场地或撞到自己，游戏结束。",
    "场上再也放不下食物时，你就赢了。",
  ],
  options: {},
  endings: { wall: "你冲出了场地", won: "再也放不下食物了，你赢了" },
  length: "长度",
};

export const zhHant: typeof en = {
  name: "彩虹",
  tagline: "吃什麼顏色就長什麼顏色",
  rules: [
    "食物可能出現在任何位置，不與格子對齊；蛇頭和它稍有重疊就能吃到。",
    "每個食物得 1 分，尾巴多一節同色的方塊。",
    "衝出場地或撞到自己，遊戲結束。",
    "場上再也放不下食物時，你就贏了。",
  ],
  options: {},
  endings: { wall: "你衝出了場地", won: "再也放不下食物了，你贏了" },
  length: "長度",
};

export const rainbowTexts = /* @__PURE__ */ translated("rainbow", en);
