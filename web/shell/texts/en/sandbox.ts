import { section } from "../section.ts";

export const sandboxTexts = section({
  name: "Sandbox",
  tagline: "Plain snake at any size and speed, from 16 cells to 268 million.",
  rules: [
    "Each food scores 1 and makes you one cell longer. Fill the board to win.",
    "You lose if you run into yourself or a wall.",
    "Choose Custom to type any width, height, number of foods and step time.",
    "On a large board an arrow points to the nearest food, and the lens button zooms out.",
  ],
  options: {
    preset: { label: "Board", values: { 0: "Small", 1: "Medium", 2: "Large", 3: "Huge" } },
    width: { label: "Width" },
    height: { label: "Height" },
    foods: { label: "Foods" },
    ms: { label: "Step time in ms", brief: (ms: string) => `${ms} ms` },
    walls: { label: "Edges", values: { true: "Walls", false: "Wrap" } },
  },
  endings: { won: "You filled the board" },
  length: "Length",
  toFill: "Cells to fill",
}, {
  "zh-Hans": () => import("../zh_hans/sandbox.ts"),
  "zh-Hant": () => import("../zh_hant/sandbox.ts"),
});
