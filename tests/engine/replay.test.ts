import * as fc from "fast-check";
import { Buffer } from "node:buffer";
import { expect, test } from "vitest";
import { Input } from "../../core-as/abi/input.ts";
import {
  checkReplay,
  CoilError,
  openGame,
  parseReplay,
  Playback,
  verifyReplay,
} from "../../web/engine/mod.ts";
import { Recorder } from "../../web/engine/replay/recorder.ts";
import { goldenReplays } from "../games/goldens.ts";
import { forAll } from "../support/property.ts";

const [golden] = goldenReplays("classic");
const text = JSON.stringify(golden, null, 2);

test.each([
  [{ format: 3 }, "replay-newer", "format 3 is newer than this Coil"],
  [{ revision: 9 }, "replay-newer", "revision 9 is newer"],
  [{ format: undefined }, "replay-unreadable", "format is missing"],
  [{ mode: "tetris" }, "replay-unreadable", 'game is "tetris"'],
  [{ options: { level: 0 } }, "replay-unreadable", "level is 0"],
  [{ seed: "1" }, "replay-unreadable", 'seed is "1"'],
  [{ player: "cat" }, "replay-unreadable", "person, bot or pilot"],
  [{ marks: ["lucky"] }, "replay-unreadable", "chosen-seed or practice"],
  [{ daily: "2027-02-30" }, "replay-unreadable", "a date as YYYY-MM-DD"],
  [{ hash: "xyz" }, "replay-unreadable", "16 hexadecimal digits"],
  [{ inputs: "3.T" }, "replay-unreadable", '"T" at character 3'],
  [{ inputs: "0." }, "replay-unreadable", "count above 0"],
  [{ inputs: "U12" }, "replay-unreadable", '"12" at character 2'],
  [{ early: "5@1 4@1" }, "replay-unreadable", "rising order"],
  [{ early: "99999@1" }, "replay-unreadable", "early names step 99999"],
  [{ inputs: "100000001.", steps: 100_000_001 }, "replay-too-long", "the limit is 100000000"],
  [{ inputs: `${"9".repeat(400)}.` }, "replay-false", "its inputs make Infinity"],
  [
    { inputs: golden.inputs.slice(0, golden.inputs.lastIndexOf("U")).replace(/\d+$/, "") },
    "replay-false",
    "its inputs make",
  ],
  [{ inputs: `${golden.inputs}.`, steps: golden.steps + 1 }, "replay-false", "claims steps"],
  [{ score: golden.score + 1 }, "replay-false", `but playing it gives ${golden.score}`],
  [{ hash: "0".repeat(16) }, "replay-false", "claims hash"],
  [{ seed: golden.seed + 1 }, "replay-false", "claims"],
  [{ options: { ...golden.options, level: 2 } }, "replay-false", "claims"],
])("a replay edited with %j is refused", async (edit, code, reason) => {
  await expect(verifyReplay({ ...golden, ...edit })).rejects.toMatchObject({
    code,
    message: expect.stringContaining(reason),
  });
});

test.each([
  ["", "the file is empty"],
  [text.slice(0, -20), "cut short"],
  [golden, "the file is an object; it must be text or bytes"],
  [undefined, "the file is missing"],
  ["<html>", "it must be JSON"],
  [Buffer.from(text, "utf16le"), "UTF-16 with no byte order mark"],
  [Buffer.from(text, "utf16le").swap16(), "UTF-16 with no byte order mark"],
  [" ".repeat(16 * 2 ** 20 + 1), "the limit is 16777216 bytes"],
])("a file that is no replay is refused (%#)", (file, reason) => {
  expect(() => parseReplay(file)).toThrow(reason);
});

test.each([
  ["with CRLF and a mark", Buffer.from(`\ufeff${text.replaceAll("\n", "\r\n")}\r\n`)],
  ["in an ArrayBuffer", new TextEncoder().encode(text).buffer],
  ["as UTF-16", Buffer.from(`\ufeff${text}`, "utf16le")],
  ["as big-endian UTF-16", Buffer.from(`\ufeff${text}`, "utf16le").swap16()],
])("a file saved %s reads like a clean one", (_how, bytes) => {
  expect(parseReplay(bytes)).toEqual(golden);
});

test("inputs spelled another way are the same game", async () => {
  const inputs = golden.inputs.replace(/(\d+)\./g, (_, count) => "1.".repeat(count));
  expect(inputs).not.toBe(golden.inputs);
  expect((await verifyReplay({ ...golden, inputs })).replay).toEqual(golden);
});

test("any damage gives the same game or a refusal, never another error", () =>
  forAll([fc.nat(text.length), fc.nat(3), fc.string({ maxLength: 3 })], async (at, cut, added) => {
    const damaged = text.slice(0, at) + added + text.slice(at + cut);
    const outcome = await Promise.resolve(damaged).then(parseReplay).then(verifyReplay).catch((
      error,
    ) => error);
    if (!(outcome instanceof CoilError)) expect(outcome.hash).toBe(golden.hash);
  }, 1000));

test("playback goes in slices, and keeps the times of early steps", async () => {
  const replay = { ...golden, early: "2@35 3@0" };
  const game = await openGame(replay.mode, replay.options, { seed: replay.seed });
  const playback = new Playback(game, replay);
  const delays = [1, 2, 3, 4].map(() => [playback.nextDelayMs, playback.advance(1)][0]);
  expect(delays).toEqual([200, 35, 0, 200]);
  while (!playback.finished) playback.advance(7);
  expect(game.replay()).toEqual(replay);
});

test.each([
  ["another game", "rush", {}, golden.seed, 0],
  ["other options", "classic", { ...golden.options, level: 2 }, golden.seed, 0],
  ["another seed", "classic", golden.options, golden.seed + 1, 0],
  ["a game under way", "classic", golden.options, golden.seed, 1],
])("playback into %s is refused", async (_name, mode, options, seed, steps) => {
  const game = await openGame(mode, options, { seed });
  game.run("none", steps);
  expect(() => new Playback(game, golden).advance()).toThrow(`on seed ${golden.seed} at step 0`);
  expect(game.steps).toBe(steps);
});

test.each([
  ["steps", { steps: 999, bytes: 1e6 }],
  ["bytes", { steps: 1e6, bytes: 1000 }],
])("recording stops past the limit of %s, and says so", (_name, limits) => {
  const recorder = Recorder.of({}, 1, limits);
  const turns = Uint8Array.of(Input.Up, Input.Left);
  recorder.add(turns, 2);
  expect(recorder.read()).toEqual({ inputs: "UL" });
  for (let pair = 0; pair < 500; pair++) recorder.add(turns, 2);
  expect(() => recorder.read()).toThrow("not kept");
});

test("a limit that is left out stays in force", () => {
  const endless = { ...golden, inputs: "100000001.", steps: 100_000_001 };
  expect(() => checkReplay(endless, { bytes: 1000 })).toThrow("the limit is 100000000");
  expect(() => [endless].map(checkReplay)).toThrow("the limit is 100000000");
  expect(() => parseReplay(text, { steps: 5 })).toThrow("the limit is 5");
});

test("playback into another revision of the rules is refused", async () => {
  const game = await openGame("classic", golden.options, { seed: golden.seed });
  expect(() => new Playback(game, { ...golden, revision: 2 }).advance()).toThrow("revision 2");
});

test("a game that goes on from the autopilot's replay keeps the mark", async () => {
  const game = await openGame("classic", golden.options, { seed: golden.seed });
  new Playback(game, { ...golden, player: "pilot" }).advance(5);
  game.step("up");
  expect(game.replay({ player: "person" }).player).toBe("pilot");
});
