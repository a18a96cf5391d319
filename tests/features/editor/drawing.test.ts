import { expect, test } from "vitest";
import { COLOURS_CHANGED } from "../../../web/ui/themes/appearance.ts";
import { useBrowser } from "../../support/browser.ts";
import {
  choose,
  drag,
  expectDraft,
  openDraft,
  pointsOf,
  ROOM,
  sightOf,
  SMALL_PHONE,
  storedDrafts,
} from "./editing.ts";

const browser = useBrowser();

test("a mouse draws, erases, picks and undoes, and the fields keep to their ranges", async () => {
  const visit = await openDraft(browser);
  const { page } = visit;
  await drag(visit, [[0, 1], [3, 1]]);
  await drag(visit, [[1, 1]], "right");
  await choose(visit, "Pick");
  await drag(visit, [[2, 2]]);
  await choose(visit, "Fill");
  await drag(visit, [[1, 0]]);
  await expectDraft(visit, "S****/#*##*/*****/****E");
  await visit.click("Undo");
  await visit.click("Flip across");
  await page.getByLabel("Name").pressSequentially("Flip it ");
  await page.getByLabel("Step time").press("End");
  await visit.press("Backspace", "0", "0");
  await visit.sees("It must be 8 to 500.");
  await page.getByLabel("Width").fill("1025");
  await visit.press("Enter");
  await expectDraft(visit, "name: Flip it/heading: left/....S/.##.#/..*../E....");
  await page.getByLabel("Step time").fill("８０");
  await page.getByLabel("Width").fill("6");
  await visit.press("Enter");
  await page.getByLabel("Wrap").check();
  await expectDraft(
    visit,
    "name: Flip it/ms: 80/heading: left/twists: wrap/....S./.##.#./..*.../E.....",
  );
  await visit.press("Control+z", "Control+z");
  await visit.eventually(() => page.getByLabel("Width").inputValue()).toBe("5");
});

test("keys alone draw, and the cursor's cell is read out", async () => {
  const visit = await openDraft(browser);
  const { keyboard } = visit.page;
  await visit.press("Shift+ArrowLeft", "ArrowUp");
  await keyboard.down("Space");
  await visit.press("ArrowRight", "ArrowRight");
  await keyboard.up("Space");
  await visit.sees("3, 2 · Wall");
  await visit.press("Delete", "o", "l", "ArrowRight", "Enter", "ArrowDown", "ArrowDown", "Enter");
  await visit.press("ArrowLeft", "Enter", "ArrowLeft", "Escape", "S", "Space");
  await expectDraft(visit, "...../##.o./..*o./.S.oE");
  await visit.press("Control+z", "Control+z", "Control+Shift+z");
  await expectDraft(visit, "S..../##.o./..*o./...oE");
});

test("on a small phone one finger draws, and two zoom without drawing", async () => {
  const visit = await openDraft(browser, ROOM, SMALL_PHONE);
  await visit.page.getByRole("radio", { name: "Portal" }).tap();
  await visit.swipe(...await pointsOf(visit, [1, 1]));
  await visit.sees("Portal 1 needs its other end.");
  await visit.swipe(...await pointsOf(visit, [3, 3]));
  await visit.page.getByRole("radio", { name: "Wall" }).tap();
  await visit.swipe(...await pointsOf(visit, [2, 0], [3, 0], [4, 0]));
  await expectDraft(visit, "S.###/.1.../..*../...1E");

  const [, , before] = await sightOf(visit);
  const [a, b, wideA, wideB] = await pointsOf(visit, [1, 2], [3, 2], [0, 2], [4, 2]);
  await visit.touch("Start", a);
  await visit.touch("Start", a, b);
  await visit.touch("Move", wideA, wideB);
  await visit.touch("End");
  await visit.eventually(async () => (await sightOf(visit))[2]).toBeLessThan(0.8 * before);
  await visit.click("Undo");
  await expectDraft(visit, "S..../.1.../..*../...1E");
});

test("a fault stops play, and is pointed at", async () => {
  const visit = await openDraft(browser, "S..\n.4.\n...");
  await visit.sees("The level needs an exit. (1 more)");
  await visit.press("t");
  await drag(visit, [[2, 2]]);
  await visit.sees("Portal 4 needs its other end.");
  expect(await visit.page.locator(".map-faults").getAttribute("d")).toMatch(/^M0.75 1.5a/);
  await visit.click("Play");
  expect(visit.page.url()).not.toMatch(/play$/);
});

test("on the largest map, what a stroke draws is what a whole new picture shows", async () => {
  const visit = await openDraft(browser, `${"#..*".repeat(256)}\n`.repeat(1024));
  const { page } = visit;
  const picture = async () => {
    await visit.wait(20);
    return page.locator(".edited-map canvas").evaluate((canvas) => canvas.toDataURL());
  };
  await visit.press("m");
  for (const wheel of [0, -700, -900]) {
    await page.mouse.move(500, 300);
    const [, , width] = await sightOf(visit);
    await page.mouse.wheel(0, wheel);
    await visit.eventually(async () => (await sightOf(visit))[2]).toBeLessThan(
      wheel ? width : 2000,
    );
    const before = await picture();
    await page.mouse.down();
    for (const [x, y] of [[560, 333], [470, 391]]) await page.mouse.move(x, y + wheel / 9);
    await page.mouse.up();
    const painted = await picture();
    await page.evaluate((type) => dispatchEvent(new Event(type)), COLOURS_CHANGED);
    expect([painted === before, painted === await picture()]).toEqual([false, true]);
  }

  // It is saved after a pause, but a reload does not wait for one.
  const [unsaved] = await storedDrafts(visit);
  expect(unsaved).not.toContain("##");
  await page.reload();
  await visit.sees("The level needs a start");
  await visit.wait(1000);
  await visit.eventually(async () => (await storedDrafts(visit))[0].includes("##")).toBe(true);
});
