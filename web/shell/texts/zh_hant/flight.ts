export default {
  guide: "導引",
  lesson: "先讓太空船落下，等旁邊出現提示再點火，最後用短促點火收尾。",
  touchdown: (speed: string, limit: string) => `觸地速度 ${speed}，極限為 ${limit}`,
  toSpare: (margin: string) => `還有 ${margin} 的餘裕`,
  tooFast: (margin: string) => `快了 ${margin}`,
  onLimit: "剛好達到極限，也算墜毀",
  fuelLeft: "剩餘燃料",
  softness: (margin: string) => `平穩分 100 × ${margin}`,
  brakeSooner: "墜毀不得分。試著早點減速，最後用短促點火收尾。",
  ranDry: "燃料耗盡，墜毀不得分。試著多落下一段再減速。",
};
