import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { linkOfRoom } from "../../../web/rooms/address.ts";
import { RoomClient } from "../../../web/rooms/client.ts";
import { makeNewRoom, replayOfRoom } from "../../../web/rooms/requests.ts";
import { useBrowser } from "../../support/browser.ts";
import { serve } from "../../support/cli.ts";
import { openLab, write } from "./support.ts";

const browser = useBrowser();

let server;
beforeAll(async () => void (server = await serve([])));
afterAll(() => server.stop());

/** A room whose host, Ann, has a seat and presses nothing. */
async function hostRoom(game) {
  const { address, hostKey } = await makeNewRoom(server.url, game);
  const host = new RoomClient(address, { name: "Ann", hostKey });
  onTestFinished(() => host.close());
  await host.until(() => host.room);
  return host;
}

async function takeSeat(visit, code, name) {
  await visit.click("Room");
  await visit.page.getByLabel("Room's code or link").fill(code);
  await visit.page.getByLabel("Bot's name").fill(name);
  await visit.click("Take a seat");
}

const botIn = (host) => [...host.players.values()].find(({ name }) => name === "Robo");

test("a bot steers its own seat in Party, an error is shown, and leaving the lab leaves the room", async () => {
  const host = await hostRoom({ mode: "party", options: { players: 2, seconds: 600 } });
  const visit = await openLab(browser, "#/lab", { url: server.url });
  await takeSeat(visit, "NOSUCH", "Robo");
  await visit.sees("There is no room with that code.");
  await takeSeat(visit, host.address.code, "Ann");
  await visit.sees("Someone in the room has that name.");

  await write(
    visit,
    `let calls = 0;
    const move = () => (console.log("call", ++calls), calls % 2 ? "up-left" : "down-right")`,
  );
  await takeSeat(visit, linkOfRoom(host.address), "Robo");
  await visit.sees("In the room.");
  // The interpreter is there before the round is.
  await visit.eventually(() => visit.page.workers().length).toBe(1);
  host.send({ type: "start" });
  await visit.sees("call 10");
  await write(visit, "const move = () =>\n oops");
  await visit.press("Control+Enter");
  await visit.sees("'oops' is not defined");

  const { seat } = botIn(host);
  host.send({ type: "stop" });
  await visit.sees("Its result:");
  const { inputs } = await replayOfRoom(host.address);
  expect([seat, 1 - seat].map((each) => /[UDLR]/.test(inputs[each]))).toEqual([true, false]);
  await visit.click("All games");
  await visit.eventually(() => botIn(host)?.connected).toBeFalsy();
});

test("in a race the room counts the bot's score", async () => {
  const host = await hostRoom({ mode: "rush", options: {}, race: { seconds: 600, tries: "any" } });
  const visit = await openLab(browser, "#/lab", { url: server.url });
  await takeSeat(visit, host.address.code.toLowerCase(), "Robo");
  await visit.sees("In the room.");
  host.send({ type: "start" });
  await visit.sees(visit.page.locator(".board-room[data-mode=rush]"));
  // Going straight on eats the first food, for 52.
  await visit.eventually(() => botIn(host).score).toBeGreaterThan(52);
  await visit.click("Leave the room");
  await visit.sees(visit.page.locator(".board-room[data-mode=classic]"));
});

test("an example is that of the room's game", async () => {
  const host = await hostRoom({ mode: "party", options: { players: 2, seconds: 600 } });
  const visit = await openLab(browser, "#/lab/lander", { url: server.url });
  await takeSeat(visit, host.address.code, "Robo");
  await visit.sees("function wayToFood");
  host.send({ type: "start" });
  await visit.eventually(async () => (await visit.state())?.step).toBeGreaterThan(10);
  expect(await visit.page.getByRole("alert").count()).toBe(0);
});

test("a static host is said to have no rooms", async () => {
  const visit = await openLab(browser);
  await takeSeat(visit, "ABCD", "Robo");
  await visit.sees("This site has no rooms.");
});
