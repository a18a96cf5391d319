import { expect, test } from "vitest";
import { historyCsv } from "../../web/scores/csv.ts";
import { aScore } from "./kept_games.ts";

test("the history is UTF-8 with a mark, by the local clock, with numbers left as numbers", () => {
  const playedAtMs = new Date(2026, 2, 26, 14, 5, 9).getTime();
  expect(historyCsv([
    aScore({ name: "小明", score: -4, playedAtMs, marks: ["chosen-seed", "practice"] }),
    aScore({ options: {}, playedAtMs: undefined, imported: true }),
  ])).toBe(
    "\ufeffname,game,options,score,date,time,marks,daily,revision\r\n" +
      '"小明",classic,level=6 walls=false,-4,2026-03-26,14:05:09,chosen-seed practice,,1\r\n' +
      '"",classic,,13,,,imported,,1\r\n',
  );
});

test.each([
  ["=1+1", `"'=1+1"`],
  ["+cmd", `"'+cmd"`],
  ["-2+3", `"'-2+3"`],
  ["@SUM(A1)", `"'@SUM(A1)"`],
  ["＝1+1", `"'＝1+1"`],
  ["007", `"'007"`],
  ["1/2", `"'1/2"`],
  ...[
    "May 5",
    "5-mai",
    "SEPT2",
    "5月5日",
    "五月五日",
    "5 PM",
    "1e5",
    "５",
    "50%",
    "R$5",
    "true",
    "FALSE",
    "Wahr",
    "#N/A",
    "'tis",
  ]
    .map((name) => [name, `"'${name}"`]),
  ...["May", "Ann2", "Mary 5", "小明1", "true love"].map((name) => [name, `"${name}"`]),
  ["2fast", `"2fast"`],
  ['a",=1;=2', `"a"",=1;=2"`],
])("the name %s stays text", (name, cell) => {
  expect(historyCsv([aScore({ name })]).split("\r\n")[1].split(",classic,")[0]).toBe(cell);
});

test("a game that was kept before its end is marked, as in the history", () => {
  const csv = historyCsv([aScore({ marks: ["practice"], unfinished: true })]);
  expect(csv).toContain(",practice unfinished,");
});
