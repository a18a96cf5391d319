import { section } from "../section.ts";

export const worldTexts = section({
  zoomOut: "Show the whole world",
  zoomIn: "Back to the snake",
}, {
  "zh-Hans": () => import("../zh_hans/world.ts"),
  "zh-Hant": () => import("../zh_hant/world.ts"),
});
