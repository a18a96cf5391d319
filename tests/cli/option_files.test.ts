import { Buffer } from "node:buffer";
import { readFileSync, truncateSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { optionText } from "../../scripts/cli/option_files.ts";
import { checkSetup } from "../../web/engine/setup.ts";
import { CORRIDOR } from "../games/trial/runs.ts";
import { coil, scratchFolder } from "../support/cli.ts";

function fileOf(content) {
  const path = join(scratchFolder(), "level.txt");
  writeFileSync(path, content);
  return path;
}

async function levelIn(path) {
  return checkSetup("trial", { level: await optionText("trial", "level", `@${path}`) }).options
    .level;
}

const notepad = `\ufeff${CORRIDOR.replaceAll("\n", " \r\n")}`;

test.for([
  ["UTF-8", CORRIDOR],
  ["UTF-8 with a mark and CRLF", notepad],
  ["UTF-16", Buffer.from(notepad, "utf16le")],
  ["big-endian UTF-16", Buffer.from(notepad, "utf16le").swap16()],
])("a file in %s is the same level", async ([, content]) => {
  expect(await levelIn(fileOf(content))).toBe(CORRIDOR);
});

test.for([
  [Buffer.from(CORRIDOR, "latin1"), "not text in UTF-8"],
  [Buffer.from("S.E", "utf16le"), "UTF-16 with a byte order mark"],
  ["", "line 1, column 1"],
  ["1-1", "3 by 1"],
])("a file that is no level is refused (%#)", async ([content, words]) => {
  await expect(levelIn(fileOf(content))).rejects.toThrow(words);
});

test("a file over 2 MiB, a missing one and a folder are refused", async () => {
  const path = fileOf("");
  truncateSync(path, 2 ** 21 + 1);
  await expect(levelIn(path)).rejects.toThrow("the limit is 2097152 bytes");
  await expect(levelIn(`${path}x`)).rejects.toThrow("there is no such file");
  await expect(levelIn(scratchFolder())).rejects.toThrow("it is a folder");
  await expect(levelIn("")).rejects.toThrow("needs the name of a file");
});

test.for(["rooms.txt", "levels/rooms", "C:\\rooms"])(
  "%s without its @ is told so",
  async (path) => {
    await expect(optionText("trial", "level", path)).rejects.toThrow("write level=@FILE");
  },
);

test("a level's text or id is not taken for a path", async () => {
  for (const level of ["1-1", CORRIDOR, "name: a/b.txt\nS.E\n...\n..abc"]) {
    expect(await optionText("trial", "level", level)).toBe(level);
  }
});

test("the pilot tells the time of a win", async () => {
  const { stdout } = await coil(["pilot", "trial", `level=@${fileOf(CORRIDOR)}`]);
  expect(stdout).toContain("won after 9 steps and 0.500 s");
});

test("bot and pilot play a file, and a fault names its line and column", async () => {
  const record = join(scratchFolder(), "run.json");
  const [bot, pilot, faulty] = await Promise.all([
    coil(["bot", "trial", `level=@${fileOf(notepad)}`], "none\n".repeat(9)),
    coil(["pilot", "trial", `level=@${fileOf(notepad)}`, "--json", "--record", record]),
    coil(["bot", "trial", `level=@${fileOf(CORRIDOR.replace("*", "?"))}`]),
  ]);
  expect(JSON.parse(bot.stdout.trim().split("\n").at(-1)))
    .toMatchObject({ status: "won", timeMs: 900 });
  expect(JSON.parse(pilot.stdout.split("\n")[0])).toMatchObject({ status: "won", timeMs: 500 });
  expect(JSON.parse(readFileSync(record, "utf8")).options.level).toBe(CORRIDOR);
  expect(faulty).toMatchObject({ code: 2, stderr: expect.stringContaining("line 5, column 4") });
});
