import { expect, test } from "vitest";
import { openGame } from "../../../web/engine/mod.ts";
import { packReplay } from "../../../web/ui/packed_replay.ts";
import { choose, settle } from "../../app/layout/stage.ts";
import { PHONE, useBrowser } from "../../support/browser.ts";

const browser = useBrowser();

const CLASSIC = "#/play/classic?level=1&seed=1";
const UPRIGHT = { ...PHONE, reducedMotion: "reduce" };

async function isTurned(visit) {
  await settle(visit);
  return visit.page.locator(".board canvas").evaluate(({ width, height }) => height > width);
}

const headingOf = async (visit) => (await visit.state()).heading;

test("keys, swipes, the pad and a gamepad follow the screen, and the state keeps to the rules", async () => {
  const init = () => {
    globalThis.pad = { axes: [0, 0], buttons: [] };
    navigator.getGamepads = () => [pad];
  };
  const visit = await browser.open(CLASSIC, { ...UPRIGHT, init });
  expect([await isTurned(visit), await headingOf(visit)]).toEqual([true, "left"]);
  await visit.press("ArrowRight");
  expect(await headingOf(visit)).toBe("up");
  await visit.swipe([200, 300], [200, 350]);
  expect(await headingOf(visit)).toBe("right");
  await visit.press("Numpad9");
  expect(await headingOf(visit)).toBe("up");

  await visit.page.evaluate(() => dispatchEvent(new Event("gamepadconnected")));
  await visit.sees(visit.page.locator("html[data-gamepad] main"));
  await visit.page.evaluate(() => pad.axes = [0, -1]);
  await visit.wait(10);
  expect(await headingOf(visit)).toBe("left");

  await choose(visit, { touch: "pad" });
  await visit.click("Right");
  expect([await isTurned(visit), await headingOf(visit)]).toEqual([true, "up"]);
  await choose(visit, { touch: "turns" });
  await visit.click("Turn left");
  expect(await headingOf(visit)).toBe("left");
});

test("a board that turns pauses its game, and the setting keeps it level", async () => {
  const visit = await browser.open(CLASSIC, UPRIGHT);
  await visit.press("Enter");
  await visit.page.setViewportSize({ width: 390, height: 760 });
  expect([await isTurned(visit), (await visit.state()).phase]).toEqual([true, "playing"]);
  await visit.page.setViewportSize({ width: 844, height: 390 });
  expect([await isTurned(visit), (await visit.state()).phase]).toEqual([false, "paused"]);

  await visit.page.setViewportSize(PHONE.viewport);
  expect(await isTurned(visit)).toBe(true);
  await visit.click("Settings");
  await (await visit.sees(visit.page.getByRole("switch", { name: "Turn wide boards" }))).click();
  await visit.press("Escape");
  expect(await isTurned(visit)).toBe(false);
  await visit.click("Restart");
  await visit.reaches("ready");
  await visit.press("ArrowUp");
  expect(await headingOf(visit)).toBe("up");
});

/** The pixels around a place on the canvas, given as shares of its sides. */
function patchAt(visit, x, y, side) {
  return visit.page.locator(".board canvas").evaluate((canvas, [x, y, side]) => {
    const patch = new OffscreenCanvas(8, 8).getContext("2d");
    const sidePx = side * Math.max(canvas.width, canvas.height);
    const [left, top] = [x * canvas.width - sidePx / 2, y * canvas.height - sidePx / 2];
    patch.imageSmoothingQuality = "high";
    patch.drawImage(canvas, left, top, sidePx, sidePx, 0, 0, 8, 8);
    return [...patch.getImageData(0, 0, 8, 8).data];
  }, [x, y, side]);
}

test.each([["classic", 1, 0.5], ["turbo", 4, 1]])(
  "%s's food is drawn in its turned place, and upright",
  async (mode, cells, mostShare) => {
    const visit = await browser.open(`#/play/${mode}?seed=1`, UPRIGHT);
    const { width, height, items } = await visit.state();
    const food = items.find(({ kind }) => kind === "food");
    const [x, y] = [(food.x + cells / 2) / width, (food.y + cells / 2) / height];
    expect(await isTurned(visit)).toBe(true);
    const turned = await patchAt(visit, 1 - y, x, cells / width);
    await choose(visit, { "turn-boards": false });
    expect(await isTurned(visit)).toBe(false);
    const level = await patchAt(visit, x, y, cells / width);
    const gapTo = (other) =>
      turned.reduce((sum, value, place) => sum + Math.abs(value - other[place]), 0);
    const onItsSide = level.map((_, at) =>
      level[(7 - (at >> 2) % 8) * 32 + (at >> 5) * 4 + at % 4]
    );
    expect(gapTo(level) / level.length).toBeLessThan(10);
    // Turbo's food is mostly a plain square.
    expect(gapTo(level)).toBeLessThan(mostShare * gapTo(onItsSide));
  },
);

test("races, Watch and the viewer turn too, and the autopilot plays on through a turn", async () => {
  const game = await openGame("rainbow", {}, { seed: 1 });
  while (game.status === "running") game.step();
  const link = packReplay(game.replay());
  const visit = await browser.open(undefined, UPRIGHT);
  for (
    const [hash, part] of [[`replay/${link}`, ".transport"], [`race/${link}`, ".ghost-chip"], [
      "watch/turbo",
      ".pilot-bar",
    ]]
  ) {
    await visit.go(`#/${hash}`);
    await visit.sees(visit.page.locator(part));
    expect(await isTurned(visit), hash).toBe(true);
  }
  await visit.reaches("playing");
  await visit.page.setViewportSize({ width: 844, height: 390 });
  expect([await isTurned(visit), (await visit.state()).phase]).toEqual([false, "playing"]);
});
