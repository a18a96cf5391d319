import { section } from "../section.ts";

export const scoreTexts = section({
  topTen: "Top ten",
  theseOptions: "These options",
  allOptions: "All options",
  rank: "Rank",
  name: "Name",
  options: "Options",
  unnamed: "Anonymous",
  empty: "No scores yet. The first is yours to set.",
  storageBlocked: "This browser blocks storage, so scores last only until you close the page.",
  endings: {
    won: "You won",
    wall: "You hit the wall",
    self: "You ran into yourself",
    score: "Your score ran out",
    crash: "You crashed",
    time: "Time ran out",
    rival: "You ran into a rival",
  },
  newBest: "New best",
  yourBest: (best: string) => `Your best is ${best}`,
  formerBest: (best: string) => `up from ${best}`,
  ranked: (rank: number) => `Number ${rank} in the top ten`,
  yourName: "Your name",
  save: "Save",
  decline: "No name",
  savedAs: (name: string) => `Saved as ${name}`,
  nameFaults: {
    "empty": "A name needs 1 to 15 characters.",
    "too-long": "A name can have at most 15 characters.",
    "control": "A name cannot hold control characters.",
  },
  playAgain: "Play again",
}, {
  "zh-Hans": () => import("../zh_hans/scores.ts"),
  "zh-Hant": () => import("../zh_hant/scores.ts"),
});
