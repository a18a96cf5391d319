import { section } from "../section.ts";

export const worldTexts = section({
  zoomOut: "Show the whole world (Z)",
  zoomIn: "Back to the snake (Z)",
}, {
  "zh-Hans": () => import("../zh_hans/world.ts"),
  "zh-Hant": () => import("../zh_hant/world.ts"),
});
