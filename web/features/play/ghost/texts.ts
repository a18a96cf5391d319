import { translated } from "../../../ui/language.ts";

const en = { best: "Your best", pilot: "Autopilot", gap: "Seconds behind the ghost" };

export const zhHans: typeof en = { best: "你的最佳", pilot: "自动驾驶", gap: "落后幽灵的秒数" };

export const zhHant: typeof en = { best: "你的最佳", pilot: "自動駕駛", gap: "落後幽靈的秒數" };

export const ghostTexts = /* @__PURE__ */ translated("ghost", en);
