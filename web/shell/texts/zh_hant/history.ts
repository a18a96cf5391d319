export default {
  empty: (game: string) => `還沒有${game}的紀錄。每局結束後都會列在這裡。`,
  bests: "最高分",
  progress: "進步曲線",
  chart: (games: string, first: string, last: string) =>
    `${games} 局中，最高分從 ${first} 到 ${last}。`,
  bestSoFar: "當時的最高分",
  eachGame: "每局得分",
  meanOf: (count: string) => `至多 ${count} 局的平均分`,
  tooFewToChart: "玩滿兩局後顯示圖表。",
  reading: "正在讀取歷史紀錄…",
  history: "歷史紀錄",
  range: (first: string, last: string, count: string) => `${first}–${last}，共 ${count} 局`,
  pages: {
    newest: "最新",
    newer: "較新",
    older: "較早",
    oldest: "最早",
  },
  delete: "刪除…",
  deleteTitle: "要刪除此清單中的紀錄嗎？",
  deleteWarning:
    "這些成績和重播將從本裝置刪除，只能透過備份還原。等待上傳的成績將取消上傳，已上榜的不受影響。",
  deleteImported: (count: string) => `只刪除匯入的（${count}）`,
  deleteAll: (count: string) => `全部刪除（${count}）`,
  keep: "保留",
};
