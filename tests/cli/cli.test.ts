import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { describe, expect, test } from "vitest";
import manifest from "../../package.json" with { type: "json" };
import { inProject } from "../../scripts/build/paths.ts";
import { bot } from "../../scripts/cli/bot.ts";
import { Call, UsageError } from "../../scripts/cli/command.ts";
import { exportPage } from "../../scripts/cli/export.ts";
import { goldenReplays } from "../games/goldens.ts";
import { coil, scratchFolder, spawnCoil } from "../support/cli.ts";

const linesOf = ({ stdout }) => stdout.trimEnd().split("\n").map((line) => JSON.parse(line));

test("--version and --help answer on standard output", async () => {
  expect(await coil(["--version"])).toEqual({
    code: 0,
    stdout: `${manifest.version}\n`,
    stderr: "",
  });
  expect((await coil(["--help"])).stdout).toMatch(/serve[^]*export[^]*bot[^]*verify/);
  expect((await coil(["bot", "--help"])).stdout).toContain("level=1…9 (6)");
});

test("help on help is the overview", async () => {
  const { code, stdout } = await coil(["help", "--help"]);
  expect([code, stdout]).toEqual([0, expect.stringContaining("Usage: coil COMMAND")]);
});

test.each([
  ["", "command is missing; it must be serve"],
  ["play", 'command is "play"'],
  ["bot classic level=12", "classic: level is 12; it must be 1 to 9"],
  ["--db=postgres://ann:secret@db.test/coil serve", 'command is "--db=…"'],
  ["verify", "FILE is missing"],
  ["export a b", '"b" is unexpected'],
])("`coil %s` is a wrong call", async (call, reason) => {
  const { code, stdout, stderr } = await coil(call.split(" ").filter(Boolean));
  expect({ code, stdout }).toEqual({ code: 2, stdout: "" });
  expect(stderr.split("\n")).toEqual([expect.stringContaining(reason), ""]);
});

test.each([
  ["", "game is missing; it must be classic"],
  ["classic walls", "option=value"],
  ["classic --seed -1", "--seed is -1; it must be 0 to 4294967295"],
  ["classic --seed", "--seed needs N"],
  ["classic --seed 1 --seed 2", "given twice"],
  ["classic --sead 1", "it takes --seed, --view, --room, --name, --record"],
])("the arguments `%s` of bot are wrong", async (args, reason) => {
  const run = async () => await bot.run(new Call("bot", bot, args.split(" ").filter(Boolean)));
  await expect(run).rejects.toThrow(reason);
  await expect(run).rejects.toSatisfy((error) =>
    error instanceof UsageError || error.code === "setup"
  );
});

test("in a checkout, paths are taken from the folder where the task was typed", () => {
  const cwd = join(scratchFolder(), "my games");
  mkdirSync(cwd);
  const task = ["task", "-q", "--config", inProject("deno.json"), "coil"];
  // The tests run in a task themselves, whose own folder would be passed down.
  const args = ["-u", "INIT_CWD", Deno.execPath(), ...task, "bot", "classic", "--record", "g.json"];
  execFileSync("env", args, { cwd, input: "up\n" });
  expect(readdirSync(cwd)).toEqual(["g.json"]);
});

describe("bot", () => {
  test("answers every line, and goes on after a bad one", async () => {
    const input = `\ufeffup\r\njump\n\nnew x\n${"u".repeat(100_000)}\nleft\nnew 1\nup`;
    const lines = linesOf(await coil(["bot", "classic", "--seed", "1"], input));
    expect(lines.map((line) => line.step ?? "error")).toEqual([
      0,
      1,
      "error",
      "error",
      "error",
      "error",
      2,
      0,
      1,
    ]);
    expect(lines[2].error).toContain("or new SEED");
    expect(lines.slice(-2)).toEqual(lines.slice(0, 2));
  });

  test("answers before its input closes, and saves its replay when stopped", async () => {
    const file = join(scratchFolder(), "game.json");
    const child = spawnCoil(["bot", "classic", "--record", file]);
    const lines = createInterface({ input: child.stdout })[Symbol.asyncIterator]();
    await lines.next();
    child.stdin.write("up\n");
    expect(JSON.parse((await lines.next()).value).heading).toBe("up");
    child.kill("SIGTERM");
    await once(child, "close");
    expect(JSON.parse(readFileSync(file, "utf8")).inputs).toBe("U");
  });

  test("saves its replay when stopped while nobody reads its output", async () => {
    const file = join(scratchFolder(), "game.json");
    // Its first answer is far longer than a pipe holds.
    const child = spawnCoil(["bot", "expanse", "--view", "255", "--record", file]);
    child.stdin.write("none\n".repeat(100));
    await once(child.stdout, "readable");
    Deno.kill(child.pid, "SIGTERM");
    expect((await once(child, "exit"))[0]).toBe(130);
    expect(JSON.parse(readFileSync(file, "utf8")).mode).toBe("expanse");
  });

  test("says so if it is stopped and cannot save its replay", async () => {
    const file = join(scratchFolder(), "game.json");
    const child = spawnCoil(["bot", "classic", "--record", file]);
    await once(child.stdout, "data");
    mkdirSync(file);
    const ending = Promise.all([child.stderr.toArray(), once(child, "close")]);
    Deno.kill(child.pid, "SIGTERM");
    const [stderr, [code]] = await ending;
    expect([code, stderr.join("")]).toEqual([1, expect.stringContaining("cannot write")]);
  });

  test("records the last game over an older replay, and verify proves it", async () => {
    const file = join(scratchFolder(), "game.json");
    writeFileSync(file, JSON.stringify(goldenReplays("classic")[0]));
    await coil(["bot", "classic", "walls=true", "--record", file], "up\nnew 5\ndown\nup\n");
    const verified = await coil(["verify", file]);
    expect(verified.code).toBe(0);
    expect(linesOf(verified)).toMatchObject([
      {
        mode: "classic",
        options: { level: 6, walls: true },
        seed: 5,
        steps: 1,
        score: 13,
        status: "lost",
      },
    ]);
  });

  test.each([
    ["in a missing folder", "no/game.json", "no such file or folder"],
    ["over a database", "scores.sqlite", "something other than a replay"],
    ["over other JSON", "package.json", "something other than a replay"],
  ])("refuses, before it plays, to record %s", async (_where, name, reason) => {
    const folder = scratchFolder();
    const files = { "package.json": "{}", "scores.sqlite": "SQLite format 3\0" };
    for (const [file, text] of Object.entries(files)) writeFileSync(join(folder, file), text);
    const call = new Call("bot", bot, ["classic", "--record", join(folder, name)]);
    await expect(bot.run(call)).rejects.toThrow(reason);
    expect(
      readdirSync(folder).sort().map((file) => [file, readFileSync(join(folder, file), "utf8")]),
    )
      .toEqual(Object.entries(files));
  });

  test("records into a named pipe, which stays one", async () => {
    const pipe = join(scratchFolder(), "pipe");
    execFileSync("mkfifo", [pipe]);
    const reading = Deno.readTextFile(pipe);
    expect((await coil(["bot", "classic", "--record", pipe], "up\n")).code).toBe(0);
    expect([JSON.parse(await reading).inputs, statSync(pipe).isFIFO()]).toEqual(["U", true]);
  });
});

describe("verify", () => {
  const [golden] = goldenReplays("classic");

  test.each([
    ["a false score", JSON.stringify({ ...golden, score: 9999 }), "claims score 9999"],
    ["a file cut short", JSON.stringify(golden).slice(0, 99), "cut short"],
    ["a huge file", " ".repeat(17e6), "the limit is 16777216 bytes"],
    ["no file", undefined, "no such file"],
  ])("exits with 1 on %s", async (_name, content, reason) => {
    const file = join(scratchFolder(), "game.json");
    if (content) writeFileSync(file, content);
    const { code, stderr } = await coil(["verify", file]);
    expect([code, ...stderr.split("\n")]).toEqual([1, expect.stringContaining(reason), ""]);
  });

  test("exits with 1 on a false score even if nobody reads its output", async () => {
    const file = join(scratchFolder(), "game.json");
    writeFileSync(file, JSON.stringify({ ...golden, score: 9999 }));
    const child = spawnCoil(["verify", file]);
    child.stdout.destroy();
    expect((await once(child, "exit"))[0]).toBe(1);
  });
});

describe("export", () => {
  const exportTo = (...args) => exportPage.run(new Call("export", exportPage, args));

  test("writes the page, again over its own, and keeps other files and its address", async () => {
    const folder = join(scratchFolder(), "site", "coil");
    const page = () => readFileSync(join(folder, "index.html"), "utf8");
    expect((await coil(["export", folder, "--site", "https://example.org/coil"])).code).toBe(0);
    writeFileSync(join(folder, "notes.txt"), "mine");
    expect((await coil(["export", folder])).code).toBe(0);
    expect(page()).toContain(`"og:image" content="https://example.org/coil/preview.png"`);
    const [, script] = /src="(assets.+?)"/.exec(page());
    for (const file of [script, "notes.txt"]) expect(existsSync(join(folder, file))).toBe(true);
    await expect(exportTo(folder, "--site", "example.org")).rejects.toThrow("a URL like https://");
  });

  test.each([
    ["index.html", "its index.html is not Coil's"],
    ["sw.js", "its sw.js is not Coil's"],
    ["assets", "not a folder"],
  ])("writes nothing where another site has a file %s", async (file, reason) => {
    const folder = scratchFolder();
    writeFileSync(join(folder, file), "mine");
    await expect(exportTo(folder)).rejects.toThrow(reason);
    expect([readdirSync(folder), readFileSync(join(folder, file), "utf8")]).toEqual([
      [file],
      "mine",
    ]);
  });
});
