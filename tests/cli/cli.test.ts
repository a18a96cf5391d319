import { once } from "node:events";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { describe, expect, test } from "vitest";
import manifest from "../../package.json" with { type: "json" };
import { goldenReplays } from "../golden/goldens.ts";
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
  ["bot", "game is missing; it must be classic"],
  ["bot classic level=12", "classic: level is 12; it must be 1 to 9"],
  ["bot classic walls", "option=value"],
  ["bot classic --seed -1", "--seed is -1; it must be 0 to 4294967295"],
  ["bot classic --seed", "--seed needs N"],
  ["bot classic --seed 1 --seed 2", "given twice"],
  ["bot classic --sead 1", "it takes --seed, --view, --record"],
  ["verify", "FILE is missing"],
  ["export a b", '"b" is unexpected'],
])("`coil %s` is a wrong call", async (call, reason) => {
  const { code, stdout, stderr } = await coil(call.split(" ").filter(Boolean));
  expect({ code, stdout }).toEqual({ code: 2, stdout: "" });
  expect(stderr.split("\n")).toEqual([expect.stringContaining(reason), ""]);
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

  test("records the last game, which verify proves", async () => {
    const file = join(scratchFolder(), "game.json");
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

  test("refuses before playing if the replay could not be saved", async () => {
    const result = await coil([
      "bot",
      "classic",
      "--record",
      join(scratchFolder(), "no", "game.json"),
    ]);
    expect(result).toMatchObject({
      code: 1,
      stdout: "",
      stderr: expect.stringContaining("cannot write"),
    });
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
  test("writes the page, again over its own, and leaves other files", async () => {
    const folder = join(scratchFolder(), "site", "coil");
    expect((await coil(["export", folder])).code).toBe(0);
    writeFileSync(join(folder, "notes.txt"), "mine");
    expect((await coil(["export", folder])).code).toBe(0);
    const [, script] = /<script type="module" src="(.+?)"/.exec(
      readFileSync(join(folder, "index.html"), "utf8"),
    );
    expect([script, "notes.txt"].map((file) => existsSync(join(folder, file)))).toEqual([
      true,
      true,
    ]);
  });

  test.each(["index.html", "sw.js"])("does not replace another site's %s", async (file) => {
    const folder = scratchFolder();
    writeFileSync(join(folder, file), "mine");
    expect(await coil(["export", folder])).toMatchObject({
      code: 1,
      stderr: expect.stringContaining(`its ${file} is not Coil's`),
    });
    expect(readFileSync(join(folder, file), "utf8")).toBe("mine");
  });
});
