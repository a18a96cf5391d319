import { translated } from "../../ui/language.ts";

const en = {
  name: "Orbs",
  tagline: "Big eggs, tight turns",
  rules: [
    "Touch an egg to eat it. It scores its radius, 5 to 19, and adds a bead of its colour.",
    "You lose if your head crosses an edge, or overlaps any bead but the two behind it.",
    "So turn back widely: leave a straight step between two turns to the same side.",
    "You win if there is no room left for even the smallest egg.",
  ],
  options: {},
  endings: {
    wall: "You crossed the edge",
    self: "You touched your own beads",
    won: "No room for another egg: you won",
  },
  eggs: "Eggs",
  worth: "Next egg",
};

export const zhHans: typeof en = {
  name: "彩珠",
  tagline: "吃大蛋，别急转弯",
  rules: [
    "碰到蛋就能吃掉，得分等于它的半径（5 至 19），尾巴多一颗同色的珠子。",
    "蛇头越过边界，或碰到紧随其后两颗以外的珠子，游戏结束。",
    "掉头要留出余地：向同一侧连转两次，中间至少直行一步。",
    "场上连最小的蛋也放不下时，你就赢了。",
  ],
  options: {},
  endings: { wall: "你越过了边界", self: "你碰到了自己的珠子", won: "再也放不下蛋了，你赢了" },
  eggs: "彩蛋",
  worth: "下一颗",
};

export const zhHant: typeof en = {
  name: "彩珠",
  tagline: "吃大蛋，別急轉彎",
  rules: [
    "碰到蛋就能吃掉，得分等於它的半徑（5 至 19），尾巴多一顆同色的珠子。",
    "蛇頭越過邊界，或碰到緊跟在後兩顆以外的珠子，遊戲結束。",
    "迴轉要留點空間：往同一側連轉兩次，中間至少直走一步。",
    "場上連最小的蛋也放不下時，你就贏了。",
  ],
  options: {},
  endings: { wall: "你越過了邊界", self: "你碰到了自己的珠子", won: "再也放不下蛋了，你贏了" },
  eggs: "彩蛋",
  worth: "下一顆",
};

export const orbsTexts = /* @__PURE__ */ translated("orbs", en);
