import { AxeBuilder } from "@axe-core/playwright";
import { expect, onTestFinished, test } from "vitest";
import { RoomClient } from "../../../web/rooms/client.ts";
import { phaseOfRoom } from "../../../web/rooms/requests.ts";
import { startRoom } from "../../rooms/site.ts";
import { startSite } from "../../server/client.ts";
import { DESKTOP } from "../../support/browser.ts";
import { serve } from "../../support/cli.ts";
import { downloaded } from "../../support/device.ts";
import { giveName, PAGE, useRoomBrowser } from "./room_browser.ts";

const browser = useRoomBrowser();

const PARTY = { mode: "party", options: { seconds: 600 } };

async function audit({ page }, screen) {
  const { violations } = await new AxeBuilder({ page }).setLegacyMode()
    .options({ resultTypes: ["violations"] }).analyze();
  const found = violations.flatMap(({ id, nodes }) =>
    nodes.map(({ target }) => `${id} at ${target}`)
  );
  expect.soft(found, screen).toEqual([]);
}

/** Changes the text of what the server says to a page, or of what the page says. */
async function alter({ page }, { heard = (text) => text, said = (text) => text }) {
  await page.routeWebSocket(/\/socket$/, (socket) => {
    const server = socket.connectToServer();
    server.onMessage((data) => socket.send(typeof data === "string" ? heard(data) : data));
    socket.onMessage((text) => server.send(said(text)));
  });
  await page.reload();
}

async function makeRoom(url, settings) {
  const host = await browser.open(url, "#/room", settings);
  await host.click("Make a room");
  await host.sees("Nobody has joined yet");
  return [host, { page: url, code: host.page.url().split("/").at(-1) }];
}

test("a host shares a link, runs rounds, removes a player and saves the standings", async () => {
  const site = await startSite({ ...PAGE, roomLimits: { countdownMs: 0 } });
  const [host, address] = await makeRoom(site.url, { ...DESKTOP, reducedMotion: "reduce" });
  const { page } = host;
  await host.sees("coil serve --host 0.0.0.0");
  await alter(host, {
    heard: (text) => text.replace('"addresses":[]', '"addresses":["http://192.0.2.7:8080/"]'),
  });
  await host.sees(page.getByRole("img", { name: "QR code" }));
  expect(await page.getByLabel("Link to share").inputValue())
    .toBe(`http://192.0.2.7:8080/#/room/${address.code}`);

  const [bot, rude] = ["=1+1", "<b>Rude</b>"].map((name) => {
    const client = new RoomClient(address, { name });
    onTestFinished(() => client.close());
    return client;
  });
  await host.click("Remove <b>Rude</b>");
  await host.click("Remove");
  await expect(rude.until(() => false)).rejects.toMatchObject({ code: "removed" });
  await giveName(host, "Ada");
  await host.sees("2 players are ready");
  await host.click("24");
  await host.sees("seats for 13");
  await audit(host, "lobby");

  await host.click("Start round 1");
  await host.reaches("playing");
  await audit(host, "round");
  await host.click("Run the room");
  await host.click("End the round now");
  await host.sees("Watch the replay");
  await audit(host, "results");
  const text = await downloaded(host, "Save CSV");
  expect(text).toMatch(/^\ufeff?name,rank,points,last_score\r\n/);
  expect(text).toMatch(/^"'=1\+1",[12],[12],\d+\r$/m);

  await page.getByRole("combobox", { name: "Game" }).selectOption("trial");
  await page.getByRole("combobox", { name: "Level" }).selectOption("2-3");
  await host.click("One try");
  await bot.until(() => bot.room.game.race?.tries === "one");
  await host.go(`#/room/${address.code}/screen`);
  await host.sees(/Race: Trials · .*2-3.* · 2:00 · One try/);
  await host.sees("Points after round 1");
  await audit(host, "projector");
});

test("a wrong code, a taken name, a locked room, a second tab and a removal each say what is wrong", async () => {
  const room = await startRoom(PARTY, PAGE);
  const first = room.connect({ name: "Ada" });
  await first.until(() => first.you);
  const visit = await browser.open(room.site.url, "#/room");
  const { page } = visit;
  const type = (code) => page.getByRole("textbox").fill(code).then(() => visit.click("Join"));
  await type("no");
  await visit.sees("A code has 4 to 8");
  await type("nope");
  await visit.sees("There is no room with this code");
  await audit(visit, "entrance");
  await type("test");

  await giveName(visit, "ADA");
  await visit.sees("Someone in this room has that name");
  room.host.send({ type: "lock", locked: true });
  await giveName(visit, "Bo");
  await visit.sees(page.locator("input[aria-invalid=true]"));
  await visit.sees("The host has locked this room");
  room.host.send({ type: "lock", locked: false });
  await room.host.until(() => !room.host.room.locked);
  await giveName(visit, "Bo");
  await visit.sees("You are in, Bo");
  await audit(visit, "guest's lobby");

  const tab = await page.context().newPage();
  await tab.goto(page.url());
  await visit.sees("You are in this room in another tab");
  await visit.click("Play here");
  await visit.sees("You are in, Bo");
  room.host.send({ type: "remove", player: (await room.player("Bo")).id });
  await visit.sees("The host has removed you");
});

test("a player gets back in after a classmate has used up the wrong codes, and a newcomer is told to wait", async () => {
  const room = await startRoom(PARTY, { ...PAGE, roomLimits: { wrongCodes: 1 } });
  const visit = await browser.join(room.site.url, "Ada");
  await visit.sees("You are in, Ada");
  await expect(phaseOfRoom({ ...room.address, code: "NOPE" })).rejects.toThrow("no room");
  await visit.page.reload();
  await visit.sees("You are in, Ada");
  await (await browser.open(room.site.url, "#/room/TEST")).sees("Too many wrong codes");
});

test("a host who is watching can join the round, and nobody stands on the podium for nothing", async () => {
  const race = { mode: "trial", options: { level: "1-1" }, race: { seconds: 600, tries: "any" } };
  const room = await startRoom(race, PAGE);
  room.connect({ name: "Idle" });
  await room.start("Idle");
  const passes = JSON.stringify([["TEST", { hostKey: room.hostKey }]]);
  const init = `localStorage["coil.rooms.1"] ??= ${JSON.stringify(passes)}`;
  const host = await browser.open(room.site.url, "#/room/TEST", { init });
  await host.sees(host.page.getByRole("button", { name: "Run the room" }));
  await host.click("Join");
  await giveName(host, "Ada");
  await host.sees("Race ends in");
  await room.stop();
  await host.sees("Nobody scored");
  expect(await host.page.locator(".podium").count()).toBe(0);
});

test("an old page is told to reload, in its own language", async () => {
  const room = await startRoom(PARTY, PAGE);
  const visit = await browser.open(room.site.url, "#/room/TEST", { locale: "zh-CN" });
  await alter(visit, { said: (text) => text.replace(/"version":\d+/, '"version":0') });
  await visit.sees("页面与服务器的版本不同");
  await visit.sees(visit.page.getByRole("button", { name: "重新加载" }));
});

test("after the server has stopped, the host saves the standings and makes the room again, past the service worker", async () => {
  const first = await serve([]);
  onTestFinished(() => first.stop());
  const [host, address] = await makeRoom(first.url, { serviceWorkers: "allow" });
  await host.page.waitForFunction(() => navigator.serviceWorker.controller);
  await giveName(host, "Ada");
  await host.click("Start round 1");
  await host.reaches("playing");
  await first.stop();
  await host.sees("The server has stopped");
  expect(await downloaded(host, "Save CSV")).toContain("Ada");
  await host.click("Make the room again");
  await host.sees("The server cannot be reached");

  await startSite({ ...PAGE, port: Number(new URL(first.url).port) });
  await host.click("Make the room again");
  await host.sees("Next round");
  expect(await phaseOfRoom(address)).toBe("lobby");
});

test("on a static host, the home screen's card leads to the word that rooms need a server", async () => {
  const visit = await browser.open(undefined, "#/");
  await visit.click("Rooms");
  await visit.sees("Rooms need a server");
  await visit.go("#/room/ABCD");
  await visit.sees(visit.page.getByRole("heading", { name: "Room ABCD" }));
  await visit.sees("Rooms need a server");
});
