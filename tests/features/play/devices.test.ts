import { expect, test } from "vitest";
import { useBrowser } from "../../support/browser.ts";
import { SMALL } from "../../support/device.ts";

const browser = useBrowser();

test("thrust ends when the system keeps a release from the page", async () => {
  const visit = await browser.open("#/play/lander", SMALL);
  const { keyboard, mouse } = visit.page;
  // A browser that is being driven loses no release, so the signs of one are sent by hand.
  const send = (kind, type, init) => () =>
    visit.page.evaluate(
      ([kind, type, init]) => document.body.dispatchEvent(new globalThis[kind](type, init)),
      [kind, type, { bubbles: true, ...init }],
    );
  const key = [() => keyboard.down("KeyW"), () => keyboard.up("KeyW")];
  const button = [() => mouse.down(), () => mouse.up()];
  async function isBurning() {
    await visit.wait(40);
    const { fuel } = await visit.state();
    await visit.wait(40);
    return (await visit.state()).fuel < fuel;
  }

  await mouse.move(240, 100);
  for (
    const [[hold, letGo], sign] of [
      [key, () => keyboard.press("Meta")],
      [key, send("MouseEvent", "contextmenu")],
      [button, send("PointerEvent", "pointermove", { pointerId: 1, buttons: 0 })],
      [button, send("PointerEvent", "lostpointercapture", { pointerId: 1 })],
    ]
  ) {
    await hold();
    expect(await isBurning()).toBe(true);
    await sign();
    expect(await isBurning()).toBe(false);
    await letGo();
  }
});

test("a key or a swipe held through the countdown is the first turn", async () => {
  const visit = await browser.open("#/play/sandbox?walls=false&ms=100&seed=1", SMALL);
  const { keyboard, mouse } = visit.page;
  async function headingAfterPause(hold) {
    await visit.press("Escape");
    await hold();
    await visit.press("Enter");
    await visit.wait(1020);
    return (await visit.state()).heading;
  }
  await visit.press("Enter");
  expect(await headingAfterPause(() => keyboard.down("ArrowUp"))).toBe("up");
  await keyboard.up("ArrowUp");
  await mouse.move(240, 100);
  expect(await headingAfterPause(() => mouse.down().then(() => mouse.move(180, 100)))).toBe("left");
});
