export default {
  guide: "引导",
  lesson: "先让飞船下落，等旁边出现提示再点火，最后用短促点火收尾。",
  touchdown: (speed: string, limit: string) => `触地速度 ${speed}，极限为 ${limit}`,
  toSpare: (margin: string) => `还有 ${margin} 的余量`,
  tooFast: (margin: string) => `快了 ${margin}`,
  onLimit: "正好达到极限，也算坠毁",
  fuelLeft: "剩余燃料",
  softness: (margin: string) => `平稳分 100 × ${margin}`,
  brakeSooner: "坠毁不得分。试试早点减速，最后用短促点火收尾。",
  ranDry: "燃料耗尽，坠毁不得分。试试多下落一段再减速。",
};
