import { section } from "../section.ts";

export const orbsTexts = section({
  name: "Orbs",
  tagline: "A string of beads on open sand. Big eggs score more, and tight turns bite.",
  rules: [
    "Touch an egg to eat it. It scores its radius, 5 to 19, and adds a bead of its colour.",
    "You lose if your head crosses an edge, or overlaps any bead but the two behind it.",
    "So turn back widely: leave a straight step between two turns to the same side.",
    "You win if there is no room left for even the smallest egg.",
  ],
  options: {},
  endings: {
    wall: "You crossed the edge",
    self: "You touched your own beads",
    won: "No room for another egg: you won",
  },
  eggs: "Eggs",
  worth: "Next egg",
}, {
  "zh-Hans": () => import("../zh_hans/orbs.ts"),
  "zh-Hant": () => import("../zh_hant/orbs.ts"),
});
