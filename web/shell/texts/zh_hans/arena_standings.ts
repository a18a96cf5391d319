export default {
  longest: "长度排行",
  you: "你",
  characters: ["胆小鬼", "猎手", "吃货"],
  ranked: (rank: string, snakes: string) => `${snakes} 条蛇中排第 ${rank}`,
  felled: (count: string) => `击杀 ${count}`,
  bonus: (points: string) => `奖励 ${points}`,
};
