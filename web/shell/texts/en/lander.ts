import { section } from "../section.ts";

export const landerTexts = section({
  name: "Lander",
  tagline: "One engine, one tank and a long way down. Touch the ground gently.",
  rules: [
    "Meet the ground at a speed under 2 to land. The speed beside the craft gets a tick when it is safe.",
    "The engine is weak: fall at first, brake from high up, and finish with short bursts.",
    "A landing scores the fuel left, and up to 200 more for softness. A crash scores nothing.",
    "The guide shows where braking now would end, and says when to burn. It changes nothing else.",
  ],
  options: { fuel: { label: "Fuel" } },
  endings: { won: "You landed" },
  fuel: "Fuel",
  speed: "Speed",
  height: "Height",
}, {
  "zh-Hans": () => import("../zh_hans/lander.ts"),
  "zh-Hant": () => import("../zh_hant/lander.ts"),
});
