import { translated } from "../../ui/language.ts";

const en = {
  standings: "Standings",
  podium: "Podium",
  ranks: ["1st", "2nd", "3rd"],
  points: (score: string) => `${score} ${score === "1" ? "point" : "points"}`,
  andMore: (count: string) => `and ${count} more`,
};

export const zhHans: typeof en = {
  standings: "排名",
  podium: "领奖台",
  ranks: ["第一", "第二", "第三"],
  points: (score: string) => `${score} 分`,
  andMore: (count: string) => `还有 ${count} 人`,
};

export const zhHant: typeof en = {
  standings: "排名",
  podium: "頒獎台",
  ranks: ["第一", "第二", "第三"],
  points: (score: string) => `${score} 分`,
  andMore: (count: string) => `還有 ${count} 人`,
};

export const seatTexts = /* @__PURE__ */ translated("seats", en);
