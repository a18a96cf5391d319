import { expect, test } from "vitest";
import { useBrowser } from "../../support/browser.ts";

const browser = useBrowser();

const SMALL = { viewport: { width: 480, height: 640 } };

test("quick keys wait their step, and the opposite key does nothing at length 1", async () => {
  const visit = await browser.open("#/play/sandbox?seed=1", SMALL);
  async function afterSteps(count) {
    await visit.wait(100 * count);
    const { body, heading, status } = await visit.state();
    return [...body[0], heading, status];
  }
  await visit.press("Enter");
  await visit.wait(50);

  await visit.press("ArrowLeft");
  expect(await afterSteps(1)).toEqual([16, 15, "right", "running"]);
  expect((await visit.state()).body).toHaveLength(1);

  // A sidestep of one row.
  await visit.press("ArrowUp", "ArrowRight");
  expect(await afterSteps(1)).toEqual([16, 14, "up", "running"]);
  expect(await afterSteps(2)).toEqual([18, 14, "right", "running"]);

  // Two turns take two steps. Keys that would not turn take no place, and a third turn finds none.
  await visit.press("ArrowRight", "ArrowUp", "ArrowDown", "ArrowLeft", "ArrowDown");
  expect(await afterSteps(1)).toEqual([18, 13, "up", "running"]);
  expect(await afterSteps(2)).toEqual([16, 13, "left", "running"]);
});

test("any size within the limits can be typed, and a large board zooms out during play", async () => {
  const visit = await browser.open("#/play/sandbox?seed=1", SMALL);
  const { page } = visit;
  await visit.click("Custom");
  const field = (name) => page.locator(`input[name=${name}]`);
  await (await visit.sees(field("width"))).fill("16385");
  await field("height").fill("333");
  await field("foods").fill("50");
  await visit.click("Apply");
  await visit.sees(page.getByRole("alert").filter({ hasText: /4 to 16,?384/ }));
  expect(await visit.state()).toMatchObject({ width: 30, height: 30 });

  await field("width").fill("2,001");
  await visit.click("Apply");
  await visit.eventually(async () => (await visit.state())?.items.length).toBe(50);
  expect(await visit.state()).toMatchObject({ width: 2001, height: 333, body: [[1000, 166]] });
  await visit.sees("666,332");

  const zoom = await visit.sees(page.locator(".zoom-button"));
  const label = await zoom.getAttribute("aria-label");
  await visit.press("ArrowUp", "KeyZ");
  await visit.eventually(() => zoom.getAttribute("aria-label")).not.toBe(label);
  await visit.wait(150);
  expect(await visit.state()).toMatchObject({ phase: "playing", heading: "up" });
});
