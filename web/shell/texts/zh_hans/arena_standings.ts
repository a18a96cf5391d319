export default {
  longest: "长度排行",
  players: { you: "你", person: "玩家", pilot: "自动驾驶", bot: "机器人" },
  characters: ["胆小鬼", "猎手", "吃货"],
  ranked: (rank: string, snakes: string) => `${snakes} 条蛇中排第 ${rank}`,
  felled: (count: string) => `击杀 ${count}`,
  bonus: (points: string) => `奖励 ${points}`,
};
