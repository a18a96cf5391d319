// All of Lander's view that a flight can start without.

import { Cues } from "../../../draw/games/lander/cues.ts";
import { type Cockpit, drawInstruments } from "../../../draw/games/lander/instruments.ts";
import type { Details } from "../../../draw/games/lander/lander_painter.ts";
import { drawTouchdown } from "../../../draw/games/lander/touchdown.ts";
import { flightTexts } from "../../texts/en/flight.ts";
import { figure } from "./figure.ts";
import { guideIsOn } from "./guide_setting.ts";

export { FlightSummary } from "./flight_summary.tsx";
export { GuideToggle } from "./guide_toggle.tsx";

const cockpit: Cockpit = {
  figure,
  guideIsOn: () => guideIsOn.peek(),
  words: () => flightTexts.peek(),
};

/** One for all flights, so that what it learns of the player lasts. */
const cues = new Cues();

export const details: Details = {
  drawTouchdown,
  drawInstruments: (...moment) => drawInstruments(cockpit, cues, ...moment),
};
