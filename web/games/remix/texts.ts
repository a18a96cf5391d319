import { translated } from "../../ui/language.ts";

const en = { name: "Remix", tagline: "Remix", rules: ["Remix"], options: {} };

export const zhHans: typeof en = en;

export const zhHant: typeof en = en;

export const remixTexts = /* @__PURE__ */ translated("remix", en);
