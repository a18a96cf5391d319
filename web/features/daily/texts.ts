import { translated } from "../../ui/language.ts";

const en = {
  playToday: "Play today's challenge",
  leaderboard: "The challenge's leaderboard",
  notYet: "This challenge has not begun",
  opensAt: (time: string) => `It opens on ${time}, your time.`,
  notADay: (found: string) => `The date is ${found}; it must be a day since 1970, as YYYY-MM-DD.`,
};

export const zhHans: typeof en = {
  playToday: "开始今日挑战",
  leaderboard: "此挑战的在线排行",
  notYet: "此挑战尚未开始",
  opensAt: (time: string) => `将于本地时间 ${time} 开放。`,
  notADay: (found: string) => `日期为 ${found}，应为 1970 年以来的某一天，格式为 YYYY-MM-DD。`,
};

export const zhHant: typeof en = {
  playToday: "開始今日挑戰",
  leaderboard: "此挑戰的線上排行",
  notYet: "此挑戰尚未開始",
  opensAt: (time: string) => `將於本地時間 ${time} 開放。`,
  notADay: (found: string) => `日期為 ${found}，應為 1970 年以來的某一天，格式為 YYYY-MM-DD。`,
};

export const dailyTexts = /* @__PURE__ */ translated("daily", en);
