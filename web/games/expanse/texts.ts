import { translated } from "../../ui/language.ts";

const en = {
  name: "Expanse",
  tagline: "Race beacon to beacon",
  rules: [
    "Follow the arrow to the beacon before your time runs out.",
    "Each beacon adds time for the next, which is further off, with less to spare.",
    "The first scores 10 and makes you 10 longer, the second 20, and so on.",
    "Food scores 1 and adds half a second. It does not grow back.",
    "You lose if you run into a wall or yourself.",
  ],
  options: {
    preset: {
      label: "World",
      values: { 0: "256", 1: "1,024", 2: "4,096" },
      brief: (side: string) => `${side} × ${side}`,
    },
    size: { label: "Size" },
    terrain: { label: "Terrain", values: { open: "Open", rocks: "Rocks", labyrinth: "Labyrinth" } },
  },
  beacons: "Beacons",
  distance: "To go",
  time: "Time",
  summary: (beacons: string, foods: string, cells: string) =>
    `Beacons ${beacons} · Food ${foods} · Travelled ${cells}`,
};

export const zhHans: typeof en = {
  name: "远征",
  tagline: "争分夺秒，奔向信标",
  rules: [
    "跟着箭头，在时间耗尽前赶到信标。",
    "每到一个信标都会加时；下一个更远，时间也更紧。",
    "第一个信标得 10 分、蛇身加长 10 格，第二个 20，依此类推。",
    "食物得 1 分并加时半秒，吃掉后不再出现。",
    "撞墙或撞到自己，游戏结束。",
  ],
  options: {
    preset: {
      label: "世界",
      values: { 0: "256", 1: "1,024", 2: "4,096" },
      brief: (side: string) => `${side} × ${side}`,
    },
    size: { label: "边长" },
    terrain: { label: "地形", values: { open: "平原", rocks: "岩地", labyrinth: "迷宫" } },
  },
  beacons: "信标",
  distance: "距离",
  time: "时间",
  summary: (beacons: string, foods: string, cells: string) =>
    `信标 ${beacons} · 食物 ${foods} · 里程 ${cells}`,
};

export const zhHant: typeof en = {
  name: "遠征",
  tagline: "分秒必爭，奔向信標",
  rules: [
    "跟著箭頭，在時間用完前趕到信標。",
    "每到一個信標都會增加時間；下一個更遠，時間也更緊。",
    "第一個信標得 10 分、蛇身加長 10 格，第二個 20，依此類推。",
    "食物得 1 分並增加半秒，吃掉後不再出現。",
    "撞牆或撞到自己，遊戲結束。",
  ],
  options: {
    preset: {
      label: "世界",
      values: { 0: "256", 1: "1,024", 2: "4,096" },
      brief: (side: string) => `${side} × ${side}`,
    },
    size: { label: "邊長" },
    terrain: { label: "地形", values: { open: "平原", rocks: "岩地", labyrinth: "迷宮" } },
  },
  beacons: "信標",
  distance: "距離",
  time: "時間",
  summary: (beacons: string, foods: string, cells: string) =>
    `信標 ${beacons} · 食物 ${foods} · 里程 ${cells}`,
};

export const expanseTexts = /* @__PURE__ */ translated("expanse", en);
