import { expect, test } from "vitest";
import { verifyReplay } from "../../../web/engine/mod.ts";
import { replayOfRoom } from "../../../web/rooms/requests.ts";
import { relayTo, startRoom } from "../../rooms/site.ts";
import { giveName, inputsOf, PAGE, plainHttp, useRoomBrowser } from "./room_browser.ts";

const browser = useRoomBrowser();

const PARTY = { mode: "party", options: { size: 40, rivals: 8, ms: 100, seconds: 600 } };
const CIRCLE = ["ArrowUp", "ArrowRight", "ArrowDown", "ArrowLeft"];

/** Does `act` until the page has sent an input that matches. A dead snake takes none. */
function untilSent(visit, inputs, pattern, act) {
  inputs.length = 0;
  let tries = 0;
  return visit.eventually(async () => (await act(tries++), inputs.join())).toMatch(pattern);
}

test("through delay, jitter, a cut and a reload, under a sub-path, all end on the server's hash", async () => {
  const room = await startRoom(PARTY, PAGE);
  const network = { roundTripMs: 150, jitterMs: 30, subPath: "/games/coil" };
  const [bad, slow] = [
    await relayTo(room.site.url, network),
    await relayTo(room.site.url, network),
  ];
  const [ada, bo] = await Promise.all([
    browser.open(plainHttp(bad.url), "#/room/test"),
    browser.open(plainHttp(slow.url), "#/room/TEST"),
  ]);
  const sent = new Map([ada, bo].map((visit) => [visit, inputsOf(visit)]));
  const turn = (visit) =>
    untilSent(visit, sent.get(visit), /up|down/, (tries) => visit.press(CIRCLE[tries % 4]));
  await Promise.all([giveName(ada, "Ada"), giveName(bo, "Bo")]);
  expect(await ada.page.evaluate(() => [isSecureContext, location.hash]))
    .toEqual([false, "#/room/TEST"]);
  await room.start("Ada", "Bo");
  await Promise.all([turn(ada), turn(bo)]);
  const before = [await room.player("Ada"), await room.player("Bo")];

  bad.cut();
  await ada.sees("Bad connection");
  await Promise.all([bo.page.reload(), ada.sees("No connection")]);
  await bo.reaches("playing");
  bad.mend();
  const late = await browser.open(room.site.url, "#/room/TEST");
  await late.click("Just watch");
  await Promise.all([turn(ada), turn(bo), late.sees(late.page.locator(".board canvas"))]);
  for (const { name, id, seat, score } of before) {
    const after = await room.player(name);
    expect(after).toMatchObject({ id, seat, connected: true });
    expect(after.score).toBeGreaterThanOrEqual(score);
  }

  await room.stop();
  const { hash, scores } = await verifyReplay(await replayOfRoom(room.address));
  for (const { page } of [ada, bo, late]) {
    expect(await page.locator(".room-results").getAttribute("data-hash")).toBe(hash);
  }
  const [, second] = before.sort((a, b) => a.seat - b.seat);
  const own = second.name === "Ada" ? ada : bo;
  await own.sees(scores.some(Boolean) ? `You: ${scores[second.seat]}, rank` : "Nobody scored");
  await own.click("Watch the replay");
  await own.sees(own.page.locator(".board canvas"));
  expect(own.page.url()).toMatch(/#\/replay\/.*\?seat=1$/);
  expect(await own.page.locator(".seat-picker bdi").allTextContents())
    .toEqual(before.map(({ name }) => name));
});

function simulatePad() {
  globalThis.pad = { axes: [0, 0], buttons: Array.from({ length: 17 }, () => ({})) };
  navigator.getGamepads = () => [pad];
  localStorage.setItem("coil.1.touch", '"pad"');
}

test("swipes, the touch pad and a gamepad steer and boost, and nothing pauses", async () => {
  const room = await startRoom(PARTY, PAGE);
  const visit = await browser.open(room.site.url, "#/room/TEST", {
    hasTouch: true,
    init: simulatePad,
  });
  const { page } = visit;
  const inputs = inputsOf(visit);
  await giveName(visit, "Ada");
  await room.start("Ada");
  await visit.reaches("playing");

  await untilSent(visit, inputs, /up|left/, async (tries) => {
    await visit.swipe([180, 250], tries % 2 ? [120, 250] : [180, 190]);
  });
  await untilSent(visit, inputs, /down|right/, async (tries) => {
    await page.locator(`[data-key=${tries % 2 ? "down" : "right"}]`).tap();
  });
  await page.evaluate(() => dispatchEvent(new Event("gamepadconnected")));
  await page.evaluate(() => pad.buttons[0].pressed = true);
  await untilSent(visit, inputs, /(up|left)\+boost/, async (tries) => {
    await page.evaluate((axes) => pad.axes = axes, tries % 2 ? [-1, 0] : [0, -1]);
  });

  await visit.press("KeyP", "Escape", "KeyR");
  await page.evaluate(() => dispatchEvent(new Event("blur")));
  await visit.eventually(() => inputs.at(-1)).not.toContain("boost");
  const { step } = await visit.state();
  await visit.eventually(async () => (await visit.state()).step).toBeGreaterThan(step + 2);
});
