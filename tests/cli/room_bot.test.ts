import { spawn } from "node:child_process";
import { once } from "node:events";
import { expect, onTestFinished, test } from "vitest";
import { inProject } from "../../scripts/build/paths.ts";
import { verifyReplay } from "../../web/engine/mod.ts";
import { linkOfRoom } from "../../web/rooms/address.ts";
import { replayOfRoom } from "../../web/rooms/requests.ts";
import { eventually, startRoom } from "../rooms/site.ts";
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

test("a bot that is refused says why, and fails", async () => {
  const { address } = await startRoom(PARTY);
  const link = linkOfRoom({ ...address, code: "NOPE" });
  expect(await coil(["bot", "--room", link, "--name", "Py"]))
    .toMatchObject({ code: 1, stdout: "", stderr: expect.stringContaining("there is no room") });
});
