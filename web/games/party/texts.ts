import { translated } from "../../ui/language.ts";

const en = {
  name: "Party",
  tagline: "Up to four at one screen",
  rules: [
    "Food scores 1. A snake that runs into you scores 10, and turns into food.",
    "Walls and bodies kill. Head to head, only the longer snake lives.",
    "A snake that dies is soon back, and keeps its score.",
    "Boosting doubles your speed and costs length. The highest score at the end wins.",
  ],
  options: {
    preset: { label: "Snakes", values: { 0: "Two", 1: "Two and six rivals" } },
    size: { label: "Size", brief: (side: string) => `${side} × ${side}` },
    players: { label: "Players", limit: "one snake for every 30 cells" },
    rivals: { label: "Rivals", limit: "one snake for every 30 cells" },
    seconds: { label: "Seconds", brief: (count: string) => `${count} s` },
    ms: { label: "Step in ms", brief: (count: string) => `${count} ms a step` },
  },
  endings: { won: "First place", time: "Time is up" },
  rank: "Rank",
  time: "Time",
  backIn: (seconds: number) => `Back in ${seconds}`,
};

export const zhHans: typeof en = {
  name: "派对",
  tagline: "最多四人，同屏对战",
  rules: [
    "食物得 1 分。别的蛇撞上你得 10 分，它还会变成食物。",
    "撞墙或撞到蛇身就会倒下；两头相撞，只有更长的蛇能活下来。",
    "倒下的蛇很快就会回来，分数保留。",
    "加速时速度翻倍，但会消耗长度。结束时分数最高者获胜。",
  ],
  options: {
    preset: { label: "蛇", values: { 0: "两条", 1: "两条加六个对手" } },
    size: { label: "边长", brief: (side: string) => `${side} × ${side}` },
    players: { label: "玩家", limit: "每 30 格放 1 条蛇" },
    rivals: { label: "对手", limit: "每 30 格放 1 条蛇" },
    seconds: { label: "秒数", brief: (count: string) => `${count} 秒` },
    ms: { label: "每步毫秒数", brief: (count: string) => `每步 ${count} 毫秒` },
  },
  endings: { won: "第一名", time: "时间到" },
  rank: "名次",
  time: "时间",
  backIn: (seconds: number) => `${seconds} 秒后回来`,
};

export const zhHant: typeof en = {
  name: "派對",
  tagline: "最多四人，同機對戰",
  rules: [
    "食物得 1 分。別的蛇撞上你得 10 分，它還會變成食物。",
    "撞牆或撞到蛇身就會倒下；兩頭相撞，只有較長的蛇能活下來。",
    "倒下的蛇很快就會回來，分數保留。",
    "加速時速度加倍，但會消耗長度。結束時分數最高者獲勝。",
  ],
  options: {
    preset: { label: "蛇", values: { 0: "兩條", 1: "兩條加六個對手" } },
    size: { label: "邊長", brief: (side: string) => `${side} × ${side}` },
    players: { label: "玩家", limit: "每 30 格放 1 條蛇" },
    rivals: { label: "對手", limit: "每 30 格放 1 條蛇" },
    seconds: { label: "秒數", brief: (count: string) => `${count} 秒` },
    ms: { label: "每步毫秒數", brief: (count: string) => `每步 ${count} 毫秒` },
  },
  endings: { won: "第一名", time: "時間到" },
  rank: "名次",
  time: "時間",
  backIn: (seconds: number) => `${seconds} 秒後回來`,
};

export const partyTexts = /* @__PURE__ */ translated("party", en);
