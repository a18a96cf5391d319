import { Buffer } from "node:buffer";
import { describe, expect, test } from "vitest";
import { MAX_BACKUP_BYTES, MAX_LINE_LENGTH } from "../../../web/scores/backup/format.ts";
import { readBackup } from "../../../web/scores/backup/read.ts";
import { aPlayedGame, aScore, backupText, entriesOf } from "../kept_games.ts";

const played = await aPlayedGame({ name: "贪吃蛇高手" });
const { playedAtMs: _, ...undated } = aScore({ id: "old-1", options: {}, imported: true });
const entries = [
  { setting: "name", value: "Zoë" },
  played,
  { score: undated },
  { score: aScore({ id: "b2", score: -5, marks: ["practice"], daily: "2026-03-26" }) },
];
const text = await backupText(entries);
const lines = text.trimEnd().split("\n");

/** The backup with some fields of its played game, on line 3, replaced. */
function edited(fields) {
  return lines.with(2, JSON.stringify({ ...JSON.parse(lines[2]), ...fields })).join("\n");
}

test("the format is as documented", async () => {
  expect(await backupText([entries[0], { score: aScore() }])).toBe(
    '{"format":"coil-backup","version":2}\n{"setting":"name","value":"Zoë"}\n' +
      '{"id":"a1","mode":"classic","options":{"level":6,"walls":false},"revision":1,"score":13,' +
      '"playedAtMs":1774526400000,"name":"","marks":[]}\n{"games":1}\n',
  );
});

test.each(Object.entries({
  "as written": text,
  "with a byte order mark": `\ufeff${text}`,
  "with CRLF and blank lines": `\r\n${text.replaceAll("\n", "\r\n \r\n")}`,
  "with CR": text.replaceAll("\n", "\r"),
  "with no last line end": text.trimEnd(),
  "in UTF-16LE": Buffer.from(`\ufeff${text}`, "utf16le"),
  "in UTF-16BE": Buffer.from(`\ufeff${text}`, "utf16le").swap16(),
  "with fields of a later Coil": edited({ mood: "good" }),
}))("a backup reads the same %s", async (_, content) => {
  expect(await entriesOf(content)).toEqual(entries);
});

test("UTF-16 with no byte order mark is refused with that cause", async () => {
  for (const bytes of [Buffer.from(text, "utf16le"), Buffer.from(text, "utf16le").swap16()]) {
    await expect(entriesOf(bytes)).rejects.toMatchObject({ fault: "unmarked-utf-16" });
  }
});

test("names and line numbers survive the joins between the pieces of a large file", async () => {
  const many = Array.from({ length: 3000 }, (_, place) => ({
    score: aScore({ id: `g${place}`, name: "蛇".repeat(15) }),
  }));
  const large = (await backupText(many)).replaceAll("\n", "\r\n");
  const bytes = Buffer.from(large);
  const join = 256 * 1024;
  // Padding at the start moves a character, and then a line end, across the first join.
  for (const straddler of ["蛇", "\r\n"]) {
    const padding = " ".repeat(join - 1 - bytes.lastIndexOf(straddler, join - 1));
    expect(await entriesOf(padding + large)).toEqual(many);
    await expect(entriesOf(`${padding}${large}{}`)).rejects.toMatchObject({ line: 3003 });
  }
});

describe("refuses", () => {
  test.each([
    ["an empty file", "", "not-a-backup"],
    ["a replay", JSON.stringify(played.replay), "not-a-backup"],
    ["a newer version", text.replace('"version":2', '"version":3'), "newer"],
    ["newer rules", edited({ revision: 99 }), "newer"],
    ["a code page", Buffer.from(text.replace("贪吃蛇高手", ""), "latin1"), "not-unicode"],
    ["a missing last line", lines.slice(0, -1).join("\n"), "cut-short"],
    ["a cut in a line", text.slice(0, 200), "cut-short"],
    ["a cut after a brace in a name", `${lines[0]}\n{"setting":"name","value":"\\"}`, "cut-short"],
    ["a comma after the last line", `${text.trimEnd()},\n`, "damaged"],
    ["a comma ending the last line's fields", text.replace(/}\n$/, ",}\n"), "damaged"],
    ["a lost line", lines.toSpliced(2, 1).join("\n"), "damaged"],
    ["two backups joined", text + text, "damaged"],
    ["an endless line", `${lines[0]}\n${"x".repeat(MAX_LINE_LENGTH + 1)}`, "damaged"],
  ])("%s", async (_, content, fault) => {
    await expect(entriesOf(content)).rejects.toMatchObject({ fault });
  });

  test.each([
    [{ id: "../x" }, 'id is "../x"; it must be 1 to 128'],
    [{ mode: "tetris" }, 'game is "tetris"'],
    [{ options: { level: 12, walls: true } }, "level is 12; it must be 1 to 9"],
    [{ options: { walls: true } }, "option level is missing"],
    [{ options: undefined }, "they must be an object"],
    [{ score: "13" }, 'score is "13"'],
    [{ score: 9000 }, "the score is 9000 in classic?level=6&walls=true@1, but its replay has"],
    [{ marks: ["practice"] }, "but its replay has"],
    [{ playedAtMs: undefined }, "playedAtMs is missing"],
    [{ playedAtMs: 1e16 }, "playedAtMs is 10000000000000000"],
    [{ daily: "2027-02-30", replay: undefined }, 'daily is "2027-02-30"'],
    [{ name: "a\u202eb" }, "direction-changing"],
    [{ imported: true }, "an imported score cannot have a replay"],
    [{ replay: { ...played.replay, inputs: "3." } }, "its inputs make 3"],
  ])("a game with %j, naming the line and the cause", async (fields, message) => {
    await expect(entriesOf(edited(fields))).rejects.toMatchObject({
      fault: "damaged",
      line: 3,
      message: expect.stringContaining(message),
    });
  });

  test("a file past the limit, without reading it", async () => {
    await expect(readBackup({ size: MAX_BACKUP_BYTES + 1 }).next())
      .rejects.toMatchObject({ fault: "too-large" });
  });
});
