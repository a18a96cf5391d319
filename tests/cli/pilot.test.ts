import { once } from "node:events";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { Call } from "../../scripts/cli/command.ts";
import { pilot } from "../../scripts/cli/pilot.ts";
import { progressLine } from "../../scripts/cli/progress.ts";
import { verifyReplay } from "../../web/engine/mod.ts";
import { Recorder } from "../../web/engine/replay/recorder.ts";
import { coil, scratchFolder, spawnCoil } from "../support/cli.ts";

const SMALL = ["pilot", "sandbox", "width=5", "height=5"];
const recorded = (file) => verifyReplay(JSON.parse(readFileSync(file, "utf8")));

test("--json gives a line a game and nothing else, and --record keeps the last", async () => {
  const file = join(scratchFolder(), "game.json");
  const run = await coil([...SMALL, "--seed", "7", "--games", "3", "--json", "--record", file]);
  expect([run.code, run.stderr]).toEqual([0, ""]);
  const lines = run.stdout.trimEnd().split("\n").map((line) => JSON.parse(line));
  expect(lines).toMatchObject([7, 8, 9].map((seed) => ({ seed, score: 24, status: "won" })));
  expect(await recorded(file)).toMatchObject({ ...lines[2], replay: { player: "pilot" } });
});

test("the summary counts the games, and says which were stopped", async () => {
  const run = await coil([...SMALL, "--seed", "1", "--games", "2", "--steps", "10"]);
  expect(run.code).toBe(0);
  expect(run.stdout).toMatch(/^seed 1: stopped after 10 steps, score \d\nseed 2: /);
  expect(run.stdout).toMatch(
    /2 games in [\d.]+ s: 2 stopped\nsteps: mean 10 \(10 to 10\)\nscore: /,
  );
  expect(run.stderr).toContain("seed 2 stopped at step 10: --steps allows no more");
});

test("a run that is interrupted still saves its replay", async () => {
  const file = join(scratchFolder(), "game.json");
  const child = spawnCoil([...SMALL, "--games", "1000000", "--record", file]);
  await once(child.stdout, "data");
  Deno.kill(child.pid, "SIGINT");
  expect((await once(child, "close"))[0]).toBe(130);
  expect((await recorded(file)).mode).toBe("sandbox");
});

test("a run whose reader leaves, as `head` does, still saves its replay", async () => {
  const file = join(scratchFolder(), "game.json");
  const child = spawnCoil([...SMALL, "--games", "1000000", "--record", file]);
  await once(child.stdout, "data");
  child.stdout.destroy();
  expect((await once(child, "exit"))[0]).toBe(0);
  expect((await recorded(file)).status).toBe("won");
});

test.each([
  ["pilot", "game is missing"],
  ["pilot rush --games 0", "--games is 0; it must be 1 to 1000000"],
  ["pilot rush --seed 4294967295 --games 2", "it must be 0 to 4294967294"],
])("coil %s is a wrong call", async (line, message) => {
  const call = new Call("pilot", pilot, line.split(" ").slice(1));
  await expect(pilot.run(call)).rejects
    .toMatchObject({ code: "setup", message: expect.stringContaining(message) });
});

test("the progress bar fills, and never wraps", () => {
  expect(progressLine(0.25, "score 9", 80)).toBe(`${"█".repeat(6)}${"░".repeat(18)}  25%  score 9`);
  expect(progressLine(1, "score 9", 20)).toHaveLength(19);
});

test.each([
  [{ steps: 100, bytes: 1e6 }, 100],
  [{ steps: 1e6, bytes: 600 }, 73],
])("filling the room of a replay of %o never overflows it", (limits, steps) => {
  const recorder = Recorder.of({}, 1, limits);
  let added = 0;
  while (recorder.room > 0) recorder.add(Uint8Array.of(1 + added++ % 2), 1);
  expect([added, recorder.overflowed]).toEqual([steps, false]);
});
