import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { expect, onTestFinished, test } from "vitest";
import { inProject } from "../../scripts/build/paths.ts";
import { verifyReplay } from "../../web/engine/mod.ts";
import { linkOfRoom } from "../../web/rooms/address.ts";
import { replayOfRoom } from "../../web/rooms/requests.ts";
import { relayTo, startRoom } from "../rooms/site.ts";
import { eventually } from "../server/rooms/visitors.ts";
import { coil, spawnCoil } from "../support/cli.ts";

const PARTY = { mode: "party", options: { size: 20, ms: 60, seconds: 600 } };

test("the example bot steers a seat in a room, and gives it up when its program ends", async () => {
  const room = await startRoom(PARTY);
  const bot = spawnCoil(["bot", "--room", linkOfRoom(room.address), "--name", "Py"]);
  const program = spawn("python3", [inProject("examples/party_bot.py")]);
  onTestFinished(() => [bot, program].forEach((child) => child.kill()));
  bot.stdout.pipe(program.stdin.on("error", () => {}));
  program.stdout.pipe(bot.stdin);

  await room.start("Py");
  await eventually(async () => expect((await room.player("Py")).score).toBeGreaterThan(2));
  await room.stop();
  const { seat, score } = await room.player("Py");
  const replay = await replayOfRoom(room.address);
  expect(replay.inputs[seat]).toMatch(/[UDLR]/);
  expect((await verifyReplay(replay)).scores[seat]).toBe(score);

  bot.stdout.unpipe().resume();
  program.stdin.end();
  expect((await once(bot, "close"))[0]).toBe(0);
  await room.host.until(() => room.host.players.size === 0);
});

test("a program that floods the room with lines keeps its seat, and steers", async () => {
  const room = await startRoom(PARTY);
  const bot = spawnCoil(["bot", "--room", linkOfRoom(room.address), "--name", "Yes"]);
  onTestFinished(() => bot.kill());
  await room.start("Yes");
  const lines = createInterface({ input: bot.stdout })[Symbol.asyncIterator]();
  const nextState = async () => JSON.parse((await lines.next()).value);
  const turn = /left|right/.test((await nextState()).heading) ? "up" : "left";
  bot.stdin.write(`${turn}\n`.repeat(5000));
  for (let step = 0; step < 30; step++) await nextState();
  expect(await room.player("Yes")).toMatchObject({ connected: true });
  await room.stop();
  expect((await replayOfRoom(room.address)).inputs[0]).toContain(turn[0].toUpperCase());
});

test("a bot whose reader has gone gives its seat up", async () => {
  const room = await startRoom(PARTY);
  const bot = spawnCoil(["bot", "--room", linkOfRoom(room.address), "--name", "Gone"]);
  bot.stdout.destroy();
  await room.start("Gone");
  expect((await once(bot, "exit"))[0]).toBe(0);
  await eventually(() => expect(room.host.players.size).toBe(0));
});

test("a bot says when it loses the room, and comes back", async () => {
  const room = await startRoom(PARTY);
  const relay = await relayTo(room.site.url, {});
  const link = linkOfRoom({ ...room.address, page: relay.url });
  const bot = spawnCoil(["bot", "--room", link, "--name", "Far"]);
  onTestFinished(() => bot.kill());
  await room.start("Far");
  await once(bot.stdout, "data");
  relay.cut();
  expect(String(await once(bot.stderr, "data"))).toContain("the connection to the room is lost");
  relay.mend();
  await once(bot.stdout, "data");
});

test("a bot that is refused says why, and fails", async () => {
  const { address } = await startRoom(PARTY);
  const link = linkOfRoom({ ...address, code: "NOPE" });
  expect(await coil(["bot", "--room", link, "--name", "Py"]))
    .toMatchObject({ code: 1, stdout: "", stderr: expect.stringContaining("there is no room") });
});
