import { expect, test } from "vitest";
import { DESKTOP, PHONE, useBrowser } from "../../support/browser.ts";

const browser = useBrowser();
const TINY_PHONE = { ...PHONE, viewport: { width: 320, height: 568 } };

/** Lets steps pass in few frames, each short of a stall. */
async function fly(visit, steps) {
  for (let left = steps; left > 0; left -= 20) {
    await visit.page.clock.fastForward(10 * Math.min(left, 20));
  }
}

/** Follows text from where it is set to where it is copied, so that `wordsDrawn` can read the board. */
function spyOnCanvas() {
  const { prototype } = CanvasRenderingContext2D;
  const { fillText, drawImage } = prototype;
  prototype.fillText = function (text, ...place) {
    (this.canvas.pieces ??= []).push(text);
    fillText.call(this, text, ...place);
  };
  prototype.drawImage = function (image, ...place) {
    if (image.width === this.canvas.width) globalThis.tags = [];
    if (/^\d$/.test(image.pieces)) globalThis.tags.at(-1).digits.push(image.pieces[0]);
    else if (image.pieces) globalThis.tags.push({ pieces: image.pieces, digits: [] });
    drawImage.call(this, image, ...place);
  };
}

/** Plays two steps, and returns the words and figures of the last frame. */
async function wordsDrawn(visit) {
  await fly(visit, 2);
  const tags = await visit.page.evaluate(() => globalThis.tags);
  return tags.map(({ pieces, digits }) =>
    pieces.map((text, at) => text + (digits[at] ?? "")).join("")
  );
}

const readouts = (visit) => visit.page.locator(".readouts dd").allTextContents();

test("a held key lands the craft, and the result adds up the score", async () => {
  const visit = await browser.open("#/play/lander", { init: spyOnCanvas });
  await visit.sees("Finish with short bursts");
  await visit.press("Enter");
  await fly(visit, 58);
  expect(await wordsDrawn(visit)).toEqual(["Braking now stops here", "−6.0", "Wait"]);
  await fly(visit, 58);
  expect(await wordsDrawn(visit)).toContain("Burn!");
  await fly(visit, 17);
  await visit.page.keyboard.down("ArrowDown");
  expect(await wordsDrawn(visit)).toEqual(["Braking now ends at −1.8", "−13.6", "Hold"]);
  await fly(visit, 240);

  await visit.sees("You landed");
  await visit.sees("0.20 to spare");
  expect(await visit.state()).toMatchObject({ step: 375, status: "won", score: 363 });
  expect(await readouts(visit)).toEqual(["363", "343.0", "−1.8", "0.0"]);
  expect(await visit.page.locator(".flight-summary dd").allTextContents()).toEqual(["343", "+ 20"]);
});

test("a finger thrusts while it is down, and the result of the fastest crash fits a small screen", async () => {
  const visit = await browser.open("#/play/lander", { ...TINY_PHONE, init: spyOnCanvas });
  await visit.sees("Finish with short bursts");
  await visit.touch("Start", [40, 130]);
  await fly(visit, 200);
  await visit.touch("End");
  await fly(visit, 10);
  expect(await visit.state()).toMatchObject({ step: 210, fuel: 400, speed: 9 });
  // Above the view, its marker gives the height.
  expect(await wordsDrawn(visit)).toContain("709.1");

  await visit.touch("Start", [40, 130]);
  await fly(visit, 1100);
  await visit.touch("End");
  await visit.sees("You crashed");
  await visit.sees("The tank ran dry");
  await visit.click("Scores");
  await visit.sees(visit.page.getByRole("dialog").getByText("No scores yet"));
  await visit.press("Escape");
  expect(await visit.page.locator(".result").innerText()).not.toMatch(/top ten/);
  expect((await visit.state()).speed).toBeLessThan(-40);
  const { x, y, width, height } = await visit.page.locator(".result").boundingBox();
  expect([x >= 0, y >= 0, x + width <= 320, y + height <= 568]).not.toContain(false);
});

test("the guide is on at first, stays off once switched off, and changes no flight", async () => {
  const visit = await browser.open("#/play/lander", { init: spyOnCanvas });
  const toggle = await visit.sees(visit.page.getByRole("button", { name: "Guide", pressed: true }));
  await toggle.click();
  await visit.page.reload();
  await visit.sees(visit.page.getByRole("button", { name: "Guide", pressed: false }));

  await visit.press("Enter");
  await fly(visit, 58);
  expect(await wordsDrawn(visit)).toEqual(["−6.0"]);
  await fly(visit, 180);
  await visit.sees("21.60 too fast");
  expect(await visit.state()).toMatchObject({ step: 236, speed: -23.6, score: 0 });
});

test.each([TINY_PHONE, DESKTOP])(
  "the first hint keeps clear of the craft and the forecast, $viewport.width wide",
  async (settings) => {
    const visit = await browser.open("#/play/lander", settings);
    await visit.press("Enter");
    const hint = await (await visit.sees(visit.page.locator(".coach"))).boundingBox();
    const board = await visit.page.locator("canvas").boundingBox();
    expect(hint.y + hint.height).toBeLessThanOrEqual(board.y);
  },
);
