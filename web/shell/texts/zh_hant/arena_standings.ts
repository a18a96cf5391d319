export default {
  longest: "長度排行",
  players: { you: "你", person: "玩家", pilot: "自動駕駛", bot: "機器人" },
  characters: ["膽小鬼", "獵人", "貪吃鬼"],
  ranked: (rank: string, snakes: string) => `${snakes} 條蛇中排第 ${rank}`,
  felled: (count: string) => `擊殺 ${count}`,
  bonus: (points: string) => `獎勵 ${points}`,
};
