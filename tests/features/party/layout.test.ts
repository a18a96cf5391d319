// Party's screens at every size: nothing covers, clips or blocks anything else.

import { expect, test } from "vitest";
import { findFaults } from "../../app/layout/faults.ts";
import { arrange, runOut } from "../../app/layout/stage.ts";
import { useBrowser } from "../../support/browser.ts";

const browser = useBrowser();

const SCREENS = [
  ["320x568", "en", "100%"],
  ["568x320", "zh-Hans", "100%"],
  ["360x640", "zh-Hant", "150%"],
  ["844x390", "en", "150%"],
  ["768x1024", "zh-Hans", "100%"],
  ["1280x600", "en", "100%"],
];

const tap = async (visit, selector) =>
  (await visit.sees(visit.page.locator(selector))).dispatchEvent("click");

/** In the order of one visit. */
const PHASES = {
  lobby: () => {},
  countdown: (visit) => tap(visit, ".prompt .primary"),
  paused: (visit) => visit.press("Escape"),
  result: (visit) => visit.press("Enter").then(() => runOut(visit)),
  viewer: (visit) =>
    tap(visit, ".result a").then(() => visit.sees(visit.page.locator(".seat-picker"))),
  watch: (visit) =>
    visit.go("#/watch/party?players=9").then(() => visit.sees(visit.page.locator(".pilot-bar"))),
};

test.each([[2, true], [4, false]])("for %i players", async (players, hasTouch) => {
  const visit = await browser.open(`#/play/party?players=${players}&seconds=5`, { hasTouch });
  const faults = [];
  for (const [phase, enter] of Object.entries(PHASES)) {
    await enter(visit);
    for (const [size, language, text] of SCREENS) {
      await arrange(visit, { size, language, text, touch: "swipe", timer: false });
      const found = await visit.page.evaluate(findFaults, { largeText: text !== "100%" });
      if (found.length > 0) {
        faults.push(`${phase} ${size} ${language} ${text}: ${found.join("; ")}`);
      }
    }
  }
  expect(faults.join("\n")).toBe("");
});
