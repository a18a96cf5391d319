export default {
  empty: (game: string) => `还没有${game}的记录。每局结束后都会列在这里。`,
  bests: "最高分",
  progress: "进步曲线",
  chart: (games: string, first: string, last: string) =>
    `${games} 局中，最高分从 ${first} 到 ${last}。`,
  bestSoFar: "当时的最高分",
  eachGame: "每局得分",
  meanOf: (count: string) => `至多 ${count} 局的平均分`,
  tooFewToChart: "玩满两局后显示图表。",
  reading: "正在读取历史记录…",
  history: "历史记录",
  range: (first: string, last: string, count: string) => `${first}–${last}，共 ${count} 局`,
  pages: {
    newest: "最新",
    newer: "较新",
    older: "较早",
    oldest: "最早",
  },
  delete: "删除…",
  deleteTitle: "要删除此列表中的记录吗？",
  deleteWarning:
    "这些成绩和回放将从本设备删除，只能通过备份恢复。等待上传的成绩将取消上传，已上榜的不受影响。",
  deleteImported: (count: string) => `只删除导入的（${count}）`,
  deleteAll: (count: string) => `全部删除（${count}）`,
  keep: "保留",
};
