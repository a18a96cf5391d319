import { expect, test } from "vitest";
import { startRoom } from "../../rooms/site.ts";
import { stored } from "../../support/device.ts";
import { PAGE, useRoomBrowser } from "./room_browser.ts";

const browser = useRoomBrowser();

const raceOf = (options, tries) => ({ mode: "classic", options, race: { seconds: 600, tries } });

test("a try runs at full speed, counts on the server and as a chosen seed here, and can be made again", async () => {
  const room = await startRoom(raceOf({ level: 9, walls: true }, "any"), PAGE);
  const init = () => localStorage.setItem("coil.1.speed", "0.25");
  const visit = await browser.join(room.site.url, "Ada", { init });
  await room.start("Ada");
  await visit.eventually(async () => (await visit.press("ArrowUp"), await visit.state())?.phase)
    .toBe("over");
  const { score } = await visit.state();
  await visit.eventually(async () => (await room.player("Ada")).score).toBe(score);
  await stored(visit, "scores")
    .toMatchObject([{ score: { mode: "classic", score, marks: ["chosen-seed"] } }]);

  await visit.click("Try again");
  await visit.reaches("ready");
  await visit.click("Start");
  await visit.reaches("over");
  await room.stop();
  await visit.sees("rank 1 of 1");
});

test("a try cannot be paused or restarted, goes on after a reload, and shows on the projector", async () => {
  const room = await startRoom(raceOf({ level: 5 }, "one"), PAGE);
  const visit = await browser.join(room.site.url, "Ada");
  const step = async () => (await visit.state())?.step ?? 0;
  await room.start("Ada");
  await visit.eventually(async () => (await visit.press("Enter"), step())).toBeGreaterThan(3);
  await visit.press("KeyP", "Escape", "KeyR");
  await visit.page.evaluate(() => dispatchEvent(new Event("blur")));
  const pressedAt = await step();
  expect(pressedAt).toBeGreaterThan(3);
  await visit.eventually(step).toBeGreaterThan(pressedAt + 3);

  await visit.page.reload();
  await visit.eventually(() => visit.state()).toBeTruthy();
  expect(await step()).toBeGreaterThan(pressedAt);
  await visit.reaches("playing");

  const wall = await browser.open(room.site.url, "#/room/TEST/screen");
  await wall.sees(wall.page.getByRole("heading", { name: "Ada" }));
  await wall.eventually(async () => (await wall.state()).step).toBeGreaterThan(pressedAt);
  expect([...room.host.players.values()].map(({ name }) => name)).toEqual(["Ada"]);
});

test("the projector has room for ten names beside a level", async () => {
  const race = { seconds: 600, tries: "any" };
  const room = await startRoom({ mode: "trial", options: { level: "1-1" }, race }, PAGE);
  const names = [..."ABCDEFGHIJ"];
  for (const name of names) room.connect({ name });
  await room.start(...names);
  const viewport = { width: 1280, height: 720 };
  const wall = await browser.open(room.site.url, "#/room/TEST/screen", { viewport });
  await wall.sees(wall.page.locator(".board canvas"));
  const list = wall.page.getByRole("list", { name: "Standings" });
  const [whole, last] = [await list.boundingBox(), await list.getByText("J").boundingBox()];
  expect(last.y + last.height).toBeLessThanOrEqual(whole.y + whole.height + 1);
});
