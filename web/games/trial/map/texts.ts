import { translated } from "../../../ui/language.ts";

const en = {
  next: "Next up",
  goal: (medal: string, time: string) => `${medal} in ${time}`,
  allWon: "You have won every medal.",
  medalCount: (won: number, all: number) => `${won} of ${all} medals`,
  ownLevel: "Build a level of your own",
  ownLevelAdvice: "Draw it, race it, and send it as a link.",
};

export const zhHans: typeof en = {
  next: "接下来",
  goal: (medal, time) => `${time}内可得${medal}`,
  allWon: "你已赢得全部奖牌。",
  medalCount: (won, all) => `奖牌 ${won} / ${all}`,
  ownLevel: "制作自己的关卡",
  ownLevelAdvice: "画出来，跑一遍，再用链接发给朋友。",
};

export const zhHant: typeof en = {
  next: "接下來",
  goal: (medal, time) => `${time}內可得${medal}`,
  allWon: "你已贏得全部獎牌。",
  medalCount: (won, all) => `獎牌 ${won} / ${all}`,
  ownLevel: "製作自己的關卡",
  ownLevelAdvice: "畫出來，跑一遍，再用連結傳給朋友。",
};

export const mapTexts = /* @__PURE__ */ translated("map", en);
