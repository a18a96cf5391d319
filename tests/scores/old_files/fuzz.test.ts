import * as fc from "fast-check";
import { expect, test } from "vitest";
import {
  DATE_ORDERS,
  describeProblem,
  describeUnreadable,
  ENCODINGS,
  readOldFile,
} from "../../../web/scores/old_files/mod.ts";
import { forAll } from "../../support/property.ts";
import { EXPECTED, sample, table, UNICODE_SAVES } from "./files.ts";

const anyChoices = fc.record({
  encoding: fc.constantFrom(...ENCODINGS),
  dateOrder: fc.constantFrom(...DATE_ORDERS),
}, { requiredKeys: [] });

const splices = fc.array(fc.tuple(fc.nat(170), fc.nat(2), fc.uint8Array({ maxLength: 2 })));
const damagedSample = fc.tuple(fc.constantFrom(...Object.keys(EXPECTED)), splices)
  .map(([name, edits]) =>
    Uint8Array.from(edits.reduce(
      (bytes, [at, removed, added]) => bytes.toSpliced(at, removed, ...added),
      [...sample(name)],
    ))
  );

test("any bytes give sound rows, or a message of one safe line", () =>
  forAll([fc.oneof(damagedSample, fc.uint8Array({ size: "medium" })), anyChoices], (...given) => {
    const file = readOldFile(...given);
    const message = file.problem
      ? describeProblem(file.problem)
      : file.game === "orbs" && describeUnreadable(file);
    if (message) expect(message).toMatch(/^\P{Cc}+$/u);
    if (file.problem) expect(file.rows).toEqual([]);
    for (const { name, playedAt, score } of file.rows) {
      expect(Number.isSafeInteger(score)).toBe(true);
      if (file.game === "classic") expect(name).not.toContain("\ufffd");
      else expect(new Date(`${playedAt}Z`).toISOString()).toBe(`${playedAt}.000Z`);
    }
  }, 2000));

const NAMES = {
  "gbk": { "小": "\xd0\xa1", "明": "\xc3\xf7", "喆": "\x86\xb4", "a": "a" },
  "big5": { "小": "\xa4\x70", "明": "\xa9\xfa", "功": "\xa5\x5c", "a": "a" },
  "windows-1252": { "ë": "\xeb", "Š": "\x8a", "ü": "\xfc", "a": "a" },
};

test.each(Object.entries(NAMES))("a name in %s is read right or asked about", (encoding, bytes) => {
  const anyName = fc.array(fc.constantFrom(...Object.keys(bytes)), { minLength: 1, maxLength: 7 });
  return forAll([anyName, fc.integer({ min: -32768, max: 32767 })], (letters, score) => {
    const stored = letters.map((letter) => bytes[letter]).join("");
    const file = readOldFile(table([[stored, score], ["", 0]]));
    const right = file.problem ? file.candidates.find((one) => one.encoding === encoding) : file;
    expect(right.rows).toEqual([{ name: letters.join(""), score }]);
  }, 200);
});

test("dates as a locale prints them are read right or asked about", () => {
  const anyDate = fc.date({ min: new Date("1995"), max: new Date("2040"), noInvalidDate: true });
  return forAll([
    fc.array(anyDate, { minLength: 1, maxLength: 3 }),
    fc.constantFrom("en-US", "en-GB", "de", "fr", "fi", "hu", "nl", "ru", "zh-CN", "zh-TW", "ko"),
    fc.constantFrom(...Object.values(UNICODE_SAVES)),
  ], (dates, locale, save) => {
    const utc = { timeZone: "UTC" };
    const lines = dates.map((date) =>
      `${date.toLocaleDateString(locale, utc)} ${date.toLocaleTimeString(locale, utc)} Score= 1`
    );
    const file = readOldFile(save(lines.join("\r\n")));
    const order = locale === "en-US" ? "mdy" : "dmy";
    const right = file.problem ? file.candidates.find((one) => one.dateOrder === order) : file;
    expect(right.rows.map(({ playedAt }) => playedAt))
      .toEqual(dates.map((date) => date.toISOString().slice(0, 19)));
  }, 300);
});
