import { translated } from "../../ui/language.ts";

const en = {
  slogan: "Snake and lander games that stay exact at any speed.",
  best: "Your best",
  noneYet: "No score yet",
  watchGame: (game: string) => `Watch ${game}`,
};

export const zhHans: typeof en = {
  slogan: "再快也分毫不差的贪吃蛇与登月游戏。",
  best: "最高分",
  noneYet: "暂无成绩",
  watchGame: (game: string) => `观看${game}`,
};

export const zhHant: typeof en = {
  slogan: "再快也分毫不差的貪食蛇與登月遊戲。",
  best: "最高分",
  noneYet: "尚無成績",
  watchGame: (game: string) => `觀看${game}`,
};

export const homeTexts = /* @__PURE__ */ translated("home", en);
