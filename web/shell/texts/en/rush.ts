import { section } from "../section.ts";

export const rushTexts = section({
  name: "Rush",
  tagline: "Every bite makes you faster and pays more. How long can you hold on?",
  rules: [
    "A step takes 150 ms at first, and 2 ms less after each food, down to 2 ms.",
    "Each food pays more than the last: its number, times 200 less the new step time.",
    "The food's row and column are marked, to help you aim.",
    "You lose if you run into a wall or yourself.",
  ],
  options: {
    size: { label: "Board", values: { small: "Small", medium: "Medium", large: "Large" } },
  },
  endings: { won: "You filled the board" },
  foods: "Food",
  stepTime: "Step time",
  milliseconds: (ms: number) => `${ms} ms`,
}, {
  "zh-Hans": () => import("../zh_hans/rush.ts"),
  "zh-Hant": () => import("../zh_hant/rush.ts"),
});
