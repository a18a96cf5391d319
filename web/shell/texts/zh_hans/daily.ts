export default {
  title: "每日挑战",
  short: "每日挑战",
  playToday: "开始今日挑战",
  leaderboard: "此挑战的在线排行",
  bestToday: (score: string) => `今日最高分：${score}`,
  dayBefore: "前一天",
  dayAfter: "后一天",
  lineLabel: "一句话晒成绩",
  line: (date: string, game: string, score: string) =>
    `Coil 每日挑战 ${date}（${game}）：我得了 ${score} 分。`,
  notYet: "此挑战尚未开始",
  opensAt: (time: string) => `将于本地时间 ${time} 开放。`,
  notADay: (found: string) => `日期为 ${found}，应为 1970 年以来的某一天，格式为 YYYY-MM-DD。`,
};
