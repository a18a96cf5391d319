import { translated } from "../../ui/language.ts";

const en = { name: "Party", tagline: "Party", rules: ["Party"], options: {} };

export const zhHans: typeof en = en;

export const zhHant: typeof en = en;

export const partyTexts = /* @__PURE__ */ translated("party", en);
