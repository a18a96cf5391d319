import { expect, test } from "vitest";
import { openGame } from "../../../web/engine/mod.ts";
import { KEYS, PHONE, useBrowser } from "../../support/browser.ts";
import { chooseInput } from "./player.ts";

const browser = useBrowser();

const STEP_MS = 70;
const SEED = 1;

/** Opens a round and plays it by keys until the snake is long enough to boost, with a clear way ahead. */
async function growSnake(settings) {
  const visit = await browser.open(`#/play/arena?size=128&rivals=15&seed=${SEED}`, settings);
  const twin = await openGame("arena", { size: 128, rivals: 15 }, { seed: SEED });
  const isReady = ({ body, view, heading }) =>
    body.length > 6 && heading === "right" && /^[.*]+$/.test(view[15].slice(16, 26));
  await visit.press("Enter");
  while (!isReady(twin.state()) && twin.status === "running") {
    const [input] = chooseInput(twin.state()).split("+");
    if (input !== twin.state().heading) await visit.press(KEYS[input]);
    twin.step(input);
    // One frame a step is enough.
    await visit.page.clock.fastForward(STEP_MS);
  }
  expect(await visit.state()).toEqual({ ...twin.state(), phase: "playing" });
  twin.close();
  return visit;
}

/** The cells that the head moves in the next step. */
async function stride(visit) {
  const [fromX, fromY] = (await visit.state()).body[0];
  await visit.page.clock.fastForward(STEP_MS);
  const [x, y] = (await visit.state()).body[0];
  return [x - fromX, y - fromY];
}

test("holding Shift or Space boosts, and the page shows the standings", async () => {
  const visit = await growSnake({ viewport: { width: 640, height: 480 } });
  const { keyboard } = visit.page;
  for (const key of ["Shift", "Space"]) {
    await keyboard.down(key);
    expect(await stride(visit)).toEqual([2, 0]);
    await keyboard.up(key);
    expect(await stride(visit)).toEqual([1, 0]);
  }

  await visit.press("Escape");
  const { rank, body, stepsLeft } = await visit.state();
  const seconds = Math.ceil(stepsLeft * STEP_MS / 1000) - 120;
  await visit.eventually(() => visit.page.locator(".readouts dd").allTextContents())
    .toEqual([expect.any(String), `${body.length}`, `${rank}`, `2:${seconds}`]);
  const leaders = await visit.sees(visit.page.getByRole("list", { name: "Longest snakes" }));
  await visit.eventually(() => leaders.getByRole("listitem").nth(rank - 1).textContent())
    .toBe(`You${body.length}`);
  expect(await leaders.getByRole("listitem").count()).toBe(10);

  await visit.press("Enter");
  while ((await visit.state()).phase !== "over") await visit.page.clock.fastForward(3 * STEP_MS);
  await visit.sees(`Rank ${(await visit.state()).rank} of 16`);
});

test("one thumb taps, holds to boost, and steers without letting go", async () => {
  const visit = await growSnake({ ...PHONE, viewport: { width: 320, height: 560 } });
  await visit.touch("Start", [160, 350]);
  expect(await stride(visit)).toEqual([1, 0]);
  await visit.touch("End");
  await visit.touch("Start", [160, 350]);
  expect(await stride(visit)).toEqual([2, 0]);
  await visit.touch("Move", [160, 290]);
  expect(await stride(visit)).toEqual([0, -2]);
  await visit.touch("End");
  expect(await stride(visit)).toEqual([0, -1]);
});

test("on a phone held sideways, the first hint keeps clear of the standings", async () => {
  const viewport = { width: 667, height: 375 };
  const visit = await browser.open(`#/play/arena?seed=${SEED}`, { ...PHONE, viewport });
  await visit.press("Enter");
  const boxOf = async (selector) => (await visit.sees(visit.page.locator(selector))).boundingBox();
  const standings = await boxOf(".arena-leaders");
  const hint = await boxOf(".coach");
  expect(hint.y + hint.height).toBeLessThan(standings.y);
});

test("a rival that falls on the player is cheered by the name that it bore", async () => {
  function init() {
    const { fillText } = CanvasRenderingContext2D.prototype;
    globalThis.written = [];
    CanvasRenderingContext2D.prototype.fillText = function (text, ...place) {
      globalThis.written.push(text);
      fillText.call(this, text, ...place);
    };
  }
  // On this seed, one runs into a player who goes straight on, in step 11.
  const visit = await browser.open("#/play/arena?size=32&rivals=16&seed=23", { ...PHONE, init });
  const written = () => visit.page.evaluate("written");
  await visit.press("Enter");
  while ((await visit.state()).step < 10) await visit.page.clock.fastForward(STEP_MS);
  const before = await written();
  expect(before).not.toContain("Knockout!");
  await visit.wait(2 * STEP_MS);
  const after = await written();
  expect(after).toContain("Knockout!");
  const cheers = after.filter((text) => text.endsWith(" ran into you"));
  expect(cheers.length).toBe(1);
  expect(before).toContain(cheers[0].replace(" ran into you", ""));
});
