import { section } from "../section.ts";

export const appearanceTexts = section({
  looks: "Looks",
  theme: "Theme",
  themes: {
    auto: "System",
    light: "Light",
    dark: "Dark",
    contrast: "High contrast",
    lcd: "Phone LCD",
    original: "Original",
  },
  head: "Head colour",
  body: "Body colour",
  paints: {
    auto: "The theme’s own",
    red: "Red",
    orange: "Orange",
    brown: "Brown",
    green: "Green",
    teal: "Teal",
    blue: "Blue",
    violet: "Violet",
    pink: "Pink",
    plain: "Black or white",
  },
  ownColours: "In Orbs and Rainbow, the snake takes the colours of what it eats.",
  oneColour: "The LCD has only one ink, so these colours show in the other themes.",
}, {
  "zh-Hans": () => import("../zh_hans/appearance.ts"),
  "zh-Hant": () => import("../zh_hant/appearance.ts"),
});
