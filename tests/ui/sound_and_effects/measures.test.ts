import { beforeAll, expect, test } from "vitest";
import { EventKind } from "../../../core-as/abi/event.ts";
import { bundle } from "../../../scripts/build/bundle.ts";
import { KEYS, useBrowser } from "../../support/browser.ts";
import { SMALL } from "../../support/device.ts";
import { greedyInput } from "../../support/players.ts";

const browser = useBrowser();

/** WCAG counts a change of a tenth of the range of luminance, over a far larger area than is measured here. */
const FLASH_LUMINANCE = 0.03;

let studioScript;
beforeAll(async () => {
  const { outputFiles } = await bundle({
    entryPoints: ["tests/ui/sound_and_effects/studio.ts"],
    format: "iife",
    globalName: "studio",
    footer: { js: "void (globalThis.studio = studio);" },
    write: false,
  });
  studioScript = outputFiles[0].text;
});

async function openStudio(settings) {
  const visit = await browser.open("#/play/classic?level=9&seed=1", { ...SMALL, ...settings });
  await visit.page.evaluate(studioScript);
  return visit;
}

/** The most pairs of opposite changes in any second of luminances taken at 60 Hz. */
function flashesPerSecond(luminances) {
  const turns = [];
  let [low, high, rising] = [luminances[0], luminances[0], undefined];
  for (const [frame, luminance] of luminances.entries()) {
    [low, high] = [Math.min(low, luminance), Math.max(high, luminance)];
    const rose = rising !== true && luminance - low >= FLASH_LUMINANCE;
    if (!rose && !(rising !== false && high - luminance >= FLASH_LUMINANCE)) continue;
    turns.push(frame);
    [low, high, rising] = [luminance, luminance, rose];
  }
  const within = (first) => turns.filter((frame) => frame >= first && frame < first + 60).length;
  return Math.max(0, ...turns.map(within)) / 2;
}

test("the measure counts a strobe's flashes", () => {
  const strobe = Array.from({ length: 120 }, (_, frame) => frame % 12 < 6 ? 0.5 : 0.54);
  expect(flashesPerSecond(strobe)).toBe(5);
});

test.each(["light", "dark"])(
  "in the %s theme, neither effects nor Classic's prize flash over three times a second",
  async (colorScheme) => {
    const visit = await openStudio({ colorScheme });
    const { page } = visit;
    const { Ate, AteBomb, AtePrize, NearMiss, Goal, Felled, Lost } = EventKind;
    const rates = [];
    for (const kinds of [[Ate], [AteBomb], [Ate, NearMiss, AtePrize, Goal, Felled], [Lost]]) {
      for (const seeks of [false, true]) {
        const measure = (values) => studio.luminanceUnder(...values);
        rates.push(flashesPerSecond(await page.evaluate(measure, [kinds, seeks])));
      }
    }
    expect(Math.max(...rates)).toBeGreaterThan(1);
    expect(Math.max(...rates)).toBeLessThanOrEqual(3);

    const prizeOf = ({ items }) => items.find(({ kind }) => kind === "prize");
    let state;
    while (!prizeOf(state = await visit.state())) await visit.press(KEYS[greedyInput(state)]);
    await page.evaluate(({ prize, columns }) => {
      const canvas = document.querySelector("canvas");
      const cellPx = canvas.width / columns;
      const square = [(prize.x + 0.5) * cellPx, (prize.y + 0.5) * cellPx, cellPx];
      globalThis.luminances = [];
      requestAnimationFrame(function sample() {
        luminances.push(studio.luminanceOf(canvas.getContext("2d"), ...square));
        requestAnimationFrame(sample);
      });
    }, { prize: prizeOf(state), columns: state.width });
    await visit.wait(1100);
    expect(prizeOf(state).value - prizeOf(await visit.state()).value).toBeGreaterThan(10);
    const luminances = await page.evaluate(() => globalThis.luminances);
    expect(new Set(luminances).size).toBeGreaterThan(10);
    expect(flashesPerSecond(luminances)).toBeLessThanOrEqual(3);
  },
);

test("every sound is audible and dies away, and not even all together clip", async () => {
  const { page } = await openStudio();
  const { tunes, hums, uproar } = await page.evaluate(() => studio.soundLevels());
  for (const [name, { peak }] of Object.entries({ ...tunes, ...hums })) {
    expect(peak, name).toBeGreaterThan(0.05);
    expect(peak, name).toBeLessThan(0.5);
  }
  for (const [name, { last }] of Object.entries(tunes)) expect(last, name).toBe(0);
  expect(uproar.peak).toBeLessThan(1);
});
