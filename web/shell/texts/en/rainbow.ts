import { section } from "../section.ts";

export const rainbowTexts = section({
  name: "Rainbow",
  tagline: "Food lies off the grid, and you keep every colour that you eat.",
  rules: [
    "Food lies anywhere, not on the grid. Overlap it by any amount to eat it.",
    "Each food scores 1, and adds a pane of its colour to your tail.",
    "You lose if you leave the field or run into yourself.",
    "You win if there is no room left for the food.",
  ],
  options: {},
  endings: { wall: "You left the field", won: "No room for more food: you won" },
  length: "Length",
}, {
  "zh-Hans": () => import("../zh_hans/rainbow.ts"),
  "zh-Hant": () => import("../zh_hant/rainbow.ts"),
});
