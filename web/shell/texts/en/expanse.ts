import { section } from "../section.ts";

export const expanseTexts = section({
  name: "Expanse",
  tagline: "A rally from beacon to beacon across a vast world, against the clock.",
  rules: [
    "Follow the arrow to the beacon before your time runs out.",
    "Each beacon adds time for the next, which is further off, with less to spare.",
    "The first scores 10 and makes you 10 longer, the second 20, and so on.",
    "Food scores 1 and adds half a second. It does not grow back.",
    "You lose if you run into a wall or yourself.",
  ],
  options: {
    preset: {
      label: "World",
      values: { 0: "256", 1: "1,024", 2: "4,096" },
      brief: (side: string) => `${side} × ${side}`,
    },
    size: { label: "Size" },
    terrain: { label: "Terrain", values: { open: "Open", rocks: "Rocks", labyrinth: "Labyrinth" } },
  },
  beacons: "Beacons",
  distance: "To go",
  time: "Time",
  summary: (beacons: string, foods: string, cells: string) =>
    `Beacons ${beacons} · Food ${foods} · Travelled ${cells}`,
}, {
  "zh-Hans": () => import("../zh_hans/expanse.ts"),
  "zh-Hant": () => import("../zh_hant/expanse.ts"),
});
