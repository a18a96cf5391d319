import { translated } from "../../ui/language.ts";

const en = {
  name: "Arena",
  tagline: "Outgrow every rival",
  rules: [
    "Food scores 1. A rival that runs into you scores 10, and turns into food.",
    "Walls and bodies kill. Head to head, only the longer snake lives.",
    "Boosting doubles your speed and costs length, down to the 5 you start with.",
    "Last three minutes to win. The longer you are, the higher your rank and bonus.",
  ],
  options: {
    preset: {
      label: "Rivals",
      values: { 0: "15", 1: "255", 2: "4,095" },
      brief: (count: string) => `${count} rivals`,
    },
    size: { label: "Size" },
    rivals: { label: "Rivals", limit: "one rival for every 64 cells" },
  },
  endings: { won: "You survived the round" },
  length: "Length",
  rank: "Rank",
  time: "Time",
  longest: "Longest snakes",
  players: { you: "You", person: "Player", pilot: "Autopilot", bot: "Bot" },
  /** By skin from 1, so by threes: a hunter, a grazer and a coward. */
  families: "Fang Bun Eek Zap Tofu Wisp Jinx Plum Mote Claw Fig Blip Vex Nom Tizz",
  /** Seventeen of them give each of 255 rivals a name of its own. */
  titles:
    "Big ,Old ,Wee ,Sir ,Mad ,Sly ,Doc ,Icy ,Hot ,Dame ,Lord ,Aunt ,Wild ,Cool ,Tall ,Baby ,Odd ",
  knockout: "Knockout!",
  fell: (name: string) => `${name} ran into you`,
  ranked: (rank: string, snakes: string) => `Rank ${rank} of ${snakes}`,
  felled: (count: string) => `Knockouts ${count}`,
  bonus: (points: string) => `Bonus ${points}`,
};

export const zhHans: typeof en = {
  name: "竞技场",
  tagline: "截住对手，长成最长",
  rules: [
    "食物得 1 分。对手撞上你得 10 分，它还会变成食物。",
    "撞墙或撞到蛇身就会出局；两头相撞，只有更长的蛇能活下来。",
    "加速时速度翻倍，但会消耗长度，最短回到开局的 5 格。",
    "存活三分钟即获胜。蛇越长，名次越高，奖励越多。",
  ],
  options: {
    preset: {
      label: "对手",
      values: { 0: "15", 1: "255", 2: "4,095" },
      brief: (count: string) => `${count} 个对手`,
    },
    size: { label: "边长" },
    rivals: { label: "对手", limit: "每 64 格放 1 个对手" },
  },
  endings: { won: "你活到了最后" },
  length: "长度",
  rank: "名次",
  time: "时间",
  longest: "长度排行",
  players: { you: "你", person: "玩家", pilot: "自动驾驶", bot: "机器人" },
  families: "尖牙 包子 溜溜 闪电 豆腐 飘飘 辣椒 汤圆 躲躲 钩子 年糕 怯怯 旋风 馒头 慌慌",
  titles: "大,老,小,阿,疯,胖,乖,酷,懒,金,铁,憨,野,萌,长,皮,怪",
  knockout: "击杀！",
  fell: (name: string) => `${name}撞上了你`,
  ranked: (rank: string, snakes: string) => `${snakes} 条蛇中排第 ${rank}`,
  felled: (count: string) => `击杀 ${count}`,
  bonus: (points: string) => `奖励 ${points}`,
};

export const zhHant: typeof en = {
  name: "競技場",
  tagline: "攔下對手，長成最長",
  rules: [
    "食物得 1 分。對手撞上你得 10 分，它還會變成食物。",
    "撞牆或撞到蛇身就會出局；兩頭相撞，只有較長的蛇能活下來。",
    "加速時速度加倍，但會消耗長度，最短回到開局的 5 格。",
    "存活三分鐘即獲勝。蛇越長，名次越高，獎勵越多。",
  ],
  options: {
    preset: {
      label: "對手",
      values: { 0: "15", 1: "255", 2: "4,095" },
      brief: (count: string) => `${count} 個對手`,
    },
    size: { label: "邊長" },
    rivals: { label: "對手", limit: "每 64 格放 1 個對手" },
  },
  endings: { won: "你活到了最後" },
  length: "長度",
  rank: "名次",
  time: "時間",
  longest: "長度排行",
  players: { you: "你", person: "玩家", pilot: "自動駕駛", bot: "機器人" },
  families: "尖牙 包子 溜溜 閃電 豆腐 飄飄 辣椒 湯圓 躲躲 鉤子 年糕 怯怯 旋風 饅頭 慌慌",
  titles: "大,老,小,阿,瘋,胖,乖,酷,懶,金,鐵,憨,野,萌,長,皮,怪",
  knockout: "擊殺！",
  fell: (name: string) => `${name}撞上了你`,
  ranked: (rank: string, snakes: string) => `${snakes} 條蛇中排第 ${rank}`,
  felled: (count: string) => `擊殺 ${count}`,
  bonus: (points: string) => `獎勵 ${points}`,
};

export const arenaTexts = /* @__PURE__ */ translated("arena", en);
