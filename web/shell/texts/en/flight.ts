import { section } from "../section.ts";

export const flightTexts = section({
  guide: "Guide",
  lesson: "Let it fall, and burn as the bar beside the craft runs out. Finish with short bursts.",
  cues: { wait: "Wait", burn: "Burn!", hold: "Hold", letGo: "Let go", empty: "No fuel" },
  stopsHere: "Braking now stops here",
  touchesAt: (speed: string) => `Braking now ends at ${speed}`,
  touchdown: (speed: string, limit: string) => `Touchdown at ${speed}; the limit is ${limit}`,
  toSpare: (margin: string) => `${margin} to spare`,
  tooFast: (margin: string) => `${margin} too fast`,
  onLimit: "Exactly on the limit, which is a crash",
  fuelLeft: "Fuel left",
  softness: (margin: string) => `Softness, 100 × ${margin}`,
  brakeSooner: "A crash scores nothing. Brake sooner, and finish with short bursts.",
  ranDry: "The tank ran dry, and a crash scores nothing. Fall further before you brake.",
}, {
  "zh-Hans": () => import("../zh_hans/flight.ts"),
  "zh-Hant": () => import("../zh_hant/flight.ts"),
});
