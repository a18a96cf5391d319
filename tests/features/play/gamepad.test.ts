import { expect, test } from "vitest";
import { useBrowser } from "../../support/browser.ts";

const browser = useBrowser();
const [A, B, Y, NEXT, START, UP, DOWN, RIGHT] = [0, 1, 3, 5, 9, 12, 13, 15];

// Browsers cannot emulate a gamepad, so this stands in for one behind the browser's own interface.
function installSimulatedPad() {
  globalThis.pad = {
    axes: [0, 0],
    buttons: Array.from({ length: 17 }, () => ({ pressed: false })),
  };
  navigator.getGamepads = () => [globalThis.pad];
}

async function withPad(hash) {
  const visit = await browser.open(hash, { init: installSimulatedPad });
  const set = async (index, pressed) => {
    await visit.page.evaluate(([index, pressed]) => pad.buttons[index].pressed = pressed, [
      index,
      pressed,
    ]);
    await visit.wait(10);
  };
  const tap = async (...indices) => {
    for (const index of indices) await set(index, true).then(() => set(index, false));
  };
  await visit.page.evaluate(() => dispatchEvent(new Event("gamepadconnected")));
  await visit.sees(visit.page.locator("html[data-gamepad] main"));
  return {
    visit,
    set,
    tap,
    focused: () => visit.page.evaluate(() => document.activeElement.textContent),
  };
}

test("it steers by cross and stick, pauses, restarts, and pauses when unplugged", async () => {
  const { visit, tap } = await withPad("#/play/classic?level=1&seed=1");
  await tap(UP);
  await visit.page.evaluate(() => pad.axes = [0.9, -0.2]);
  await visit.wait(30);
  expect((await visit.state()).body.slice(0, 2)).toEqual([[12, 9], [11, 9]]);
  await tap(START);
  expect((await visit.state()).phase).toBe("paused");
  await tap(Y, A);
  expect(await visit.state()).toMatchObject({ phase: "playing", step: 0 });
  await visit.page.evaluate(
    () => (globalThis.pad = null, dispatchEvent(new Event("gamepaddisconnected"))),
  );
  expect((await visit.state()).phase).toBe("paused");
});

test("it has no effect from another window, nor by going while the keys are in use", async () => {
  const { visit, set, tap } = await withPad("#/play/classic?level=1&seed=1");
  const hasFocus = (has) => visit.page.evaluate((has) => document.hasFocus = () => has, has);
  await tap(UP, START);
  await hasFocus(false);
  await tap(START);
  await set(Y, true);
  await hasFocus(true);
  await visit.wait(20);
  expect(await visit.state()).toMatchObject({ phase: "paused", step: 1 });
  await set(Y, false);

  await tap(Y, B);
  await visit.eventually(() => visit.state()).toMatchObject({ phase: "paused", step: 1 });
  await set(RIGHT, true);
  await tap(START);
  await visit.wait(1100);
  expect((await visit.state()).heading).toBe("right");

  await visit.press("KeyX");
  await visit.page.evaluate(
    () => (globalThis.pad = null, dispatchEvent(new Event("gamepaddisconnected"))),
  );
  expect((await visit.state()).phase).toBe("playing");
});

test("it thrusts for as long as the button is down", async () => {
  const { visit, set, tap } = await withPad("#/play/lander");
  await tap(A);
  await set(A, true);
  await visit.wait(90);
  await set(A, false);
  await visit.wait(100);
  expect((await visit.state()).fuel).toSatisfy((fuel) =>
    fuel >= 700 - 12 * 1.5 && fuel <= 700 - 9 * 1.5
  );
});

test("it works the menus: chooses an option, opens a game, and answers a dialog", async () => {
  const { visit, tap, focused } = await withPad("");
  await visit.sees(visit.page.locator("main .primary"));
  await tap(DOWN, A);
  await visit.reaches("ready");
  for (let presses = 0; presses < 30 && await focused() !== "1"; presses++) await tap(NEXT);
  await tap(RIGHT, A);
  await visit.eventually(async () => (await visit.state())?.intervalMs).toBe(180);

  await tap(START, B, B);
  await visit.sees("Leave this game?");
  await tap(B);
  await visit.eventually(() => visit.page.url()).toContain("#/play/classic");
});

test("a burst that comes just after touchdown leaves the result on screen", async () => {
  const { visit, tap } = await withPad("#/play/lander");
  await tap(A);
  while ((await visit.state()).phase === "playing") await visit.page.clock.fastForward(200);
  await tap(A);
  expect((await visit.state()).phase).toBe("over");
  await visit.page.clock.fastForward(600);
  await tap(A);
  await visit.reaches("ready");
});
