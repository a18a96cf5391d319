export default {
  title: "每日挑戰",
  short: "每日挑戰",
  playToday: "開始今日挑戰",
  leaderboard: "此挑戰的線上排行",
  bestToday: (score: string) => `今日最高分：${score}`,
  dayBefore: "前一天",
  dayAfter: "後一天",
  lineLabel: "用一句話分享成績",
  line: (date: string, game: string, score: string) =>
    `Coil 每日挑戰 ${date}（${game}）：我拿到 ${score} 分。`,
  notYet: "此挑戰尚未開始",
  opensAt: (time: string) => `將於本地時間 ${time} 開放。`,
  notADay: (found: string) => `日期為 ${found}，應為 1970 年以來的某一天，格式為 YYYY-MM-DD。`,
};
