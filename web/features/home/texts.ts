import { translated } from "../../ui/language.ts";

const en = {
  headline: "Eat. Grow. Go again.",
  startHere: "Start here",
  firstAdvice: "Easy to pick up",
  lastPlayed: "Last played",
  yourBest: (score: string) => `Your best: ${score}`,
  playAgain: "Play again",
  unfinished: "Unfinished",
  scoreSoFar: (score: string) => `Score so far: ${score}`,
  playToday: "Play today's challenge",
  dailyLeaderboard: "The challenge's leaderboard",
  bestToday: (score: string) => `Your best today: ${score}`,
  streak: (days: number) => `${days}-day streak`,
  noStreak: "Start a streak",
  groups: { originals: "The originals", fast: "Fast", vast: "Vast", together: "Together" },
  pilot: "Autopilot",
  million: "See it fill a million cells",
};

export const zhHans: typeof en = {
  headline: "越吃越长，再来一局。",
  startHere: "从这里开始",
  firstAdvice: "一学就会",
  lastPlayed: "上次玩过",
  yourBest: (score: string) => `最高分：${score}`,
  playAgain: "再玩一局",
  unfinished: "上局未完成",
  scoreSoFar: (score: string) => `目前 ${score} 分`,
  playToday: "开始今日挑战",
  dailyLeaderboard: "此挑战的在线排行",
  bestToday: (score: string) => `今日最高分：${score}`,
  streak: (days: number) => `连续 ${days} 天`,
  noStreak: "开始连续挑战",
  groups: { originals: "原版重现", fast: "极速", vast: "辽阔", together: "一起玩" },
  pilot: "自动驾驶",
  million: "看它填满一百万格",
};

export const zhHant: typeof en = {
  headline: "越吃越長，再來一局。",
  startHere: "從這裡開始",
  firstAdvice: "一學就會",
  lastPlayed: "上次玩過",
  yourBest: (score: string) => `最高分：${score}`,
  playAgain: "再玩一局",
  unfinished: "上局未完成",
  scoreSoFar: (score: string) => `目前 ${score} 分`,
  playToday: "開始今日挑戰",
  dailyLeaderboard: "此挑戰的線上排行",
  bestToday: (score: string) => `今日最高分：${score}`,
  streak: (days: number) => `連續 ${days} 天`,
  noStreak: "開始連續挑戰",
  groups: { originals: "原版重現", fast: "極速", vast: "遼闊", together: "一起玩" },
  pilot: "自動駕駛",
  million: "看它填滿一百萬格",
};

export const homeTexts = /* @__PURE__ */ translated("home", en);
