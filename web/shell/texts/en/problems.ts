import { section } from "../section.ts";

export const problemTexts = section({
  badLink: "This link cannot be opened",
  notAllowed: (subject: string, found: string, allowed: string) =>
    `${subject}: ${found} is not allowed; it must be ${allowed}.`,
  missing: (subject: string, allowed: string) => `${subject} is missing; it must be ${allowed}.`,
  repeated: (subject: string) => `${subject} is given twice; give it once.`,
  badLinkAdvice: "Part of it is wrong or missing. Check that it was copied whole.",
  because: (refusal: string, rule: string) => `${refusal} There is room for ${rule}.`,
  limitingRules: {
    foods: "one food for every 4 cells",
    rivals: "one rival for every 64 cells",
  } as Record<string, string>,
  subjects: {
    speed: "Speed",
    game: "Game",
    option: "Option",
    seed: "Seed",
    page: "Page",
    period: "Period",
    player: "Player",
    daily: "Day",
  } as Record<
    string,
    string
  >,
  range: (min: string, max: string) => `${min} to ${max}`,
  noOptions: "left out",
  noWasm: "This browser cannot run Coil",
  noWasmAdvice: "Coil needs WebAssembly. Switch it on, or use a newer browser.",
  noMemory: "This world is too large for this device",
  noMemoryAdvice: "There is not enough memory for it. Choose a smaller size.",
  failed: "Part of Coil did not load",
  failedAdvice: "Check your connection, then try again.",
  reload: "Try again",
  unreachable: "Coil’s site still cannot be reached. Try again when you are back online.",
  dismiss: "Dismiss",
  languageMissing: "This language could not be downloaded. Check your connection.",
  newVersion: "A new version of Coil is out",
  update: "Update",
}, {
  "zh-Hans": () => import("../zh_hans/problems.ts"),
  "zh-Hant": () => import("../zh_hant/problems.ts"),
});
