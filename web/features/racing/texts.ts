import { translated } from "../../ui/language.ts";

const en = {
  ghost: "Ghost",
  yourLead: "Your lead",
};

export const zhHans: typeof en = {
  ghost: "幽灵",
  yourLead: "你的领先分数",
};

export const zhHant: typeof en = {
  ghost: "幽靈",
  yourLead: "你的領先分數",
};

export const racingTexts = /* @__PURE__ */ translated("racing", en);
