import { section } from "../section.ts";

export const classicTexts = section({
  name: "Classic",
  tagline: "Nine levels, a bomb and a fading prize. Every turn moves you at once.",
  rules: [
    "Food scores the level and makes you longer. A bomb costs twice the level.",
    "Every fifth thing eaten brings a prize of 20 to 50, which loses a point each step.",
    "A turn moves you at once. Press the way you are heading to hurry.",
    "You lose if you run into yourself or a wall, or if your score falls to 0.",
  ],
  options: {
    level: { label: "Level", brief: (level: string) => `Level ${level}` },
    walls: { label: "Edges", values: { true: "Walls", false: "Wrap" } },
  },
  endings: { score: "A bomb took your last points", won: "You filled the board" },
  foods: "Food",
  bombs: "Bombs",
}, {
  "zh-Hans": () => import("../zh_hans/classic.ts"),
  "zh-Hant": () => import("../zh_hant/classic.ts"),
});
