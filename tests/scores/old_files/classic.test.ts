import { expect, test } from "vitest";
import { MAX_OLD_FILE_BYTES, readOldFile } from "../../../web/scores/old_files/mod.ts";
import { raw, sample, table } from "./files.ts";

const names = ({ rows }) => rows.map(({ name }) => name);
const BIG5_NAME = "\xb3\x5c\xa5\x5c"; // Both characters end in the byte of a backslash.

test.each([" ", "\0"])("padding of %j and unused slots are dropped", (padding) => {
  const records = [["Ann Lee", 32767], ["", 0], ["", 7], ["zero", 0], ["low", -5]];
  expect(readOldFile(table(records, padding)).rows).toEqual(
    records.toSpliced(1, 1).map(([name, score]) => ({ name, score })),
  );
});

test("a table whose names fill their fields, or look like Orbs, is Classic's", () => {
  for (const name of ["fifteen letters", "Score= 5", "a"]) {
    for (const score of [0, 10, 412, 32767]) {
      expect(readOldFile(table([[name, score]])).rows).toEqual([{ name, score }]);
    }
  }
});

test.each([
  ["gbk", sample("simplified.dat"), "贪吃蛇高手"],
  ["gbk", sample("cut-name.dat"), "一二三四五六七"],
  ["windows-1252", table([["Zo\xeb", 1]]), "Zoë"],
  ["big5", table([[BIG5_NAME, 1], ["\xa4\x70\xa9\xfa", 1]]), "許功"],
  ["windows-1252", table([["M\xfcller", 1]]), "Müller"],
  ["windows-1252", table([["Jean-Pierre Zo\xeb", 1]]), "Jean-Pierre Zoë"],
])(
  "names that are not ASCII are asked about, with a preview in %s (%#)",
  (encoding, bytes, name) => {
    const { problem, rows, candidates } = readOldFile(bytes);
    expect([problem.code, rows]).toEqual(["encoding-unsure", []]);
    const preview = candidates.find((candidate) => candidate.encoding === encoding);
    expect(names(preview)[0]).toBe(name);
    expect(readOldFile(bytes, { encoding })).toMatchObject({ rows: preview.rows, candidates });
  },
);

test("half a character is dropped only where the field cut it", () => {
  const cut = table([[`${BIG5_NAME.repeat(3)}ab\xb3`, 1]]);
  expect(names(readOldFile(cut, { encoding: "big5" }))).toEqual(["許功許功許功ab"]);
  expect(readOldFile(sample("western.dat"), { encoding: "gbk" }).problem)
    .toEqual({ code: "encoding-wrong", encoding: "gbk", record: 2 });
});

test.each([
  [{ code: "truncated", record: 3 }, sample("truncated.dat")],
  [{ code: "too-many-records" }, table(Array(11).fill(["Ann", 1]))],
  [{ code: "damaged", record: 2 }, table([["Ann", 1], ["B\0b", 1]])],
  [{ code: "damaged", record: 4 }, sample("western.dat").map((byte) => byte || 0x20)],
  [{ code: "unrecognised" }, raw("just some words that fill 34 bytes")],
  [{ code: "unrecognised" }, raw("\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0")],
  [{ code: "too-large" }, new Uint8Array(MAX_OLD_FILE_BYTES + 1)],
])("refuses with %j", (problem, bytes) => {
  expect(readOldFile(bytes)).toEqual({ game: undefined, rows: [], problem });
});
