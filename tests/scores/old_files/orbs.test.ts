import { Buffer } from "node:buffer";
import { describe, expect, test } from "vitest";
import { readOldFile } from "../../../web/scores/old_files/mod.ts";
import { respell, SPELLINGS } from "../../../web/scores/old_files/spellings.ts";
import { raw, UNICODE_SAVES } from "./files.ts";

const read = (lines, choices) => readOldFile(Buffer.from(lines.join("\r\n")), choices);
const games = (...dates) => dates.map((date) => `${date} Score= 57`);
const days = ({ rows }) => rows.map(({ playedAt }) => playedAt.slice(0, 10));
const GAME = { playedAt: "2020-03-26T14:05:09", score: 57 };

test.each([
  "2020/3/26 14:05:09",
  "2020/3/26 下午 02:05:09",
  "2020/3/26 星期四 下午 2:05:09",
  "2020年3月26日 14:05:09",
  "2020/03/26 (木) 午後 2:05:09",
  "2020-03-26 오후 2:05:09",
  "2020. 03. 26. 14:05:09",
  "2020-03-26T14:05:09",
  "3/26/2020 2:05:09 PM",
  "3/26/2020 2:05:09\u202fPM",
  "3/26/20 2:05:09 pm",
  "26/03/2020 02:05:09 p. m.",
  "26/3/2020 2:05:09 μμ",
  "26.03.2020 14:05:09",
  "26.3.2020 14.05.09",
  "26. 3. 2020 14:05:09",
  "26.3.2020 г. 14:05:09",
  "26-3-2020 14:05:09",
  "26-Mar-20 2:05:09 PM",
  "Thursday, March 26, 2020 2:05:09 PM",
  "\u200e26/\u200e03/\u200e2020\t14:05:09",
])("reads %s", (when) => {
  expect(read(games(when)).rows).toEqual([GAME]);
});

test.each([
  ["", "00:00:00"],
  ["12:10:00 AM", "00:10:00"],
  ["12:10:00 PM", "12:10:00"],
  ["下午 12:10:00", "12:10:00"],
  ["9:07", "09:07:00"],
])("the time %j is %s", (written, time) => {
  expect(read(games(`2020/3/26 ${written}`)).rows[0].playedAt).toBe(`2020-03-26T${time}`);
});

test.each(Object.entries(UNICODE_SAVES))("reads %s, with a title and any line end", (_, save) => {
  for (const end of ["\r\n", "\n", "\r"]) {
    const lines = ["我的分数", "", ...games("2020/3/26 下午 02:05:09"), " ", "oops", ""];
    expect(readOldFile(save(lines.join(end)))).toMatchObject({
      rows: [GAME],
      title: "我的分数",
      unreadable: [{ line: 5, text: "oops", fault: "form" }],
    });
    expect(readOldFile(save(end))).toEqual({ game: undefined, rows: [] });
  }
});

test("each line may be in its own code page", () => {
  const afternoons = ["\xe4\xb8\x8b\xe5\x8d\x88", "\xcf\xc2\xce\xe7", "\xa4\x55\xa4\xc8", "PM\xa0"];
  const lines = games(...afternoons.map((word) => `2020/3/26 ${word} 02:05:09`));
  expect(readOldFile(raw(`\xef\xbb\xbf${lines.join("\r\n")}`)).rows).toEqual(Array(4).fill(GAME));
});

test.each(Object.entries(SPELLINGS))(
  "the words of %s are spelled as it spells them",
  (name, list) => {
    for (const [word, hex] of list.split(" ").map((pair) => pair.split("="))) {
      const bytes = Buffer.from(hex, "hex");
      expect(new TextDecoder(name).decode(bytes)).toBe(word);
      expect(new TextDecoder().decode(respell(bytes))).toBe(word);
    }
  },
);

test.each([
  ["a weekday in GBK", "2020/3/26 \xd0\xc7\xc6\xda\xcb\xc4 \xcf\xc2\xce\xe7 2:05:09"],
  ["a weekday in Shift JIS", "2020/03/26 (\x96\xd8) 14:05:09"],
  ["the year's letter in Windows-1251", "26.3.2020 \xe3. 14:05:09"],
])("reads %s", (_, when) => {
  expect(readOldFile(raw(games(when)[0])).rows).toEqual([GAME]);
});

test("UTF-16 with no byte order mark is refused with that cause, unless its encoding is given", () => {
  const little = Buffer.from(games("2020/3/26 下午 02:05:09")[0], "utf16le");
  const files = { "utf-16le": little, "utf-16be": Buffer.from(little).swap16() };
  for (const [encoding, bytes] of Object.entries(files)) {
    expect(readOldFile(bytes).problem).toEqual({ code: "unmarked-utf-16" });
    expect(readOldFile(bytes, { encoding }).rows).toEqual([GAME]);
  }
});

test.each([
  ["2020/2/30 14:05:09 Score= 1", "date"],
  ["2563/3/26 14:05:09 Score= 1", "date"],
  ["2020/3/26 24:05:09 Score= 1", "time"],
  ["2020/3/26 14:05:09 AM Score= 1", "time"],
  ["2020/3/26 ?? 02:05:09 Score= 1", "time"],
  ["2020/3/26 14:05:09 Score= 1.234", "score"],
  ["2020/3/26 14:05:09 Score=", "score"],
  ["2020/3/26 14:05:09 Sco", "form"],
])("%s is named, even as the first line", (text, fault) => {
  expect(read([text, ...games("2020/3/26 14:05:09")]))
    .toMatchObject({ rows: [GAME], unreadable: [{ line: 1, text, fault }] });
});

test("unreadable lines past the first hundred are counted", () => {
  const file = read([...games("2020/3/26"), ...Array(150).fill("x")]);
  expect([file.unreadable.length, file.unreadableCount]).toEqual([100, 150]);
});

test("a file with ten thousand unreadable lines is no score file", () => {
  const file = read([...games("2020/3/26"), ...Array(10_000).fill("x")]);
  expect(file.problem).toEqual({ code: "unrecognised" });
});

describe("the order of day and month", () => {
  test("is proved by any one line", () => {
    expect(days(read(games("3/4/2020", "26/4/2020")))).toEqual(["2020-04-03", "2020-04-26"]);
    expect(days(read(games("3/4/2020", "4/26/2020")))).toEqual(["2020-03-04", "2020-04-26"]);
  });

  test("is not asked for when it makes no difference", () => {
    expect(days(read(games("4/4/2020")))).toEqual(["2020-04-04"]);
  });

  test("is asked for with both readings, and the answer is used", () => {
    const { problem, rows, candidates } = read(games("03.04.2020"));
    expect(problem).toEqual({ code: "date-order-unsure", line: 1, date: "03.04.2020" });
    expect([rows, ...candidates.map(days)]).toEqual([[], ["2020-04-03"], ["2020-03-04"]]);
    expect(days(read(games("03.04.2020"), { dateOrder: "mdy" }))).toEqual(["2020-03-04"]);
  });

  test("is not taken from dates of another form, or from one that may start with a year", () => {
    for (const dates of [["26.03.2020", "3/4/2020"], ["20/03/26"]]) {
      expect(read(games(...dates)).problem.code).toBe("date-order-unsure");
    }
  });

  test("is refused when lines disagree; a choice names those that do not fit", () => {
    const lines = games("26/3/2020", "3/27/2020");
    expect(read(lines).problem).toEqual({ code: "date-order-mixed", dmyLine: 1, mdyLine: 2 });
    const file = read(lines, { dateOrder: "dmy" });
    expect(days(file)).toEqual(["2020-03-26"]);
    expect(file.unreadable).toMatchObject([{ line: 2, fault: "date-order" }]);
  });
});
