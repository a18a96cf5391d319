import { translated } from "../../ui/language.ts";

const en = { name: "Trials", tagline: "Trials", rules: ["Trials"], options: {} };

export const zhHans: typeof en = en;

export const zhHant: typeof en = en;

export const trialTexts = /* @__PURE__ */ translated("trial", en);
