export default {
  longest: "長度排行",
  you: "你",
  characters: ["膽小鬼", "獵人", "貪吃鬼"],
  ranked: (rank: string, snakes: string) => `${snakes} 條蛇中排第 ${rank}`,
  felled: (count: string) => `擊殺 ${count}`,
  bonus: (points: string) => `獎勵 ${points}`,
};
