export default {
  name: "登月",
  tagline: "一台发动机，一箱燃料，从高空轻轻落到月面。",
  rules: [
    "触地时下降速度小于 2 即为着陆成功。速度安全时，飞船旁的数字会带上对勾。",
    "发动机推力不大：先自由下落，在高处开始减速，最后用短促点火收尾。",
    "着陆得分为剩余燃料，再加最多 200 的平稳分；坠毁不得分。",
    "引导会显示现在减速将停在哪里，并提示何时点火，不影响游戏本身。",
  ],
  options: { fuel: { label: "燃料" } },
  endings: { won: "着陆成功" },
  fuel: "燃料",
  speed: "速度",
  height: "高度",
  cues: { wait: "等待", burn: "点火！", letGo: "松开", empty: "燃料耗尽" },
  stopsHere: "现在减速会停在这里",
  touchesAt: (speed: string) => `现在减速，触地速度 ${speed}`,
};
