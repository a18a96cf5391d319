import * as fc from "fast-check";
import { expect, test } from "vitest";
import { TileFigure } from "../../../core-as/abi/tiles.ts";
import { CrowdQuestion } from "../../../core-as/abi/crowd.ts";
import { PartyQuestion } from "../../../core-as/games/party/abi.ts";
import { TrialFigure } from "../../../core-as/games/trial/abi.ts";
import { writeLevel } from "../../../web/engine/binding/tiles/level.ts";
import { LevelFault, readLevel } from "../../../web/engine/binding/tiles/read_level.ts";
import { checkSetup, isOnMenu, openGame } from "../../../web/engine/mod.ts";
import { setupKey } from "../../../web/engine/setup.ts";
import { forAll } from "../../support/property.ts";

const MAP = "###########\n#S..*.#.*.#\n#..a..A..E#\n###########\n";
const LEVEL = `name: Two rooms\nms: 120\n${MAP}`;

const keyOf = (level) => setupKey(checkSetup("trial", { level }));

test("a level's key is the digest of its one spelling, which must never change", () => {
  expect(checkSetup("trial", { level: LEVEL }).options.level).toBe(LEVEL);
  expect(keyOf(LEVEL)).toBe(
    "trial?level=66c9ca4c2867fb9f67ee58d95e0b3f81a507fb7eb3a2ae04761ac06a68bcb9f9",
  );
  expect([keyOf("1-1"), keyOf(undefined)]).toEqual(["trial?level=1-1", "trial?level=1-1"]);
  expect(["5-8", LEVEL].map((level) => isOnMenu({ mode: "trial", options: { level } }))).toEqual([
    true,
    false,
  ]);
});

test.each([
  ["CRLF", LEVEL.replaceAll("\n", "\r\n")],
  ["CR alone", LEVEL.replaceAll("\n", "\r")],
  ["a byte order mark", `\ufeff${LEVEL}`],
  ["blank lines", `\n${LEVEL.replaceAll("\n", "\n \t\n")}`],
  ["trailing spaces", LEVEL.replaceAll("\n", "  \t\n")],
  ["no last newline", LEVEL.trim()],
  ["capitals in keys", LEVEL.replace("name", "NAME").replace("ms: ", " Ms :")],
  ["full-width signs", `name：Two rooms\nms：１２０\ntwists：none，none、\n${MAP}`],
  ["spaces for floor", LEVEL.replaceAll(".", " ")],
  ["spaces pasted from a page", LEVEL.replaceAll(/[. ]/g, "\u00a0")],
  ["defaults spelled out", `heading: Right\ntwists: none\nauthor:\nlimit: 120\n${LEVEL}`],
])("saved with %s, it is the same level", (_how, text) => {
  expect(keyOf(text)).toBe(keyOf(LEVEL));
});

test("a name keeps its own full-width signs", () => {
  expect(readLevel(`name：第１关：开始\n${MAP}`).name).toBe("第１关：开始");
});

test("short rows are filled with floor, and twists have one order", () => {
  expect(writeLevel(readLevel("twists: Dark, wrap,\n  S\n.\n...E  "))).toBe(
    "twists: wrap,dark\n..S.\n....\n...E\n",
  );
});

test.each([
  [`speed: 3\n${MAP}`, 'line 1, column 1: the header has "speed"; it must be name, author, ms'],
  [`ms: 9\n\nMS: 9\n${MAP}`, "line 3, column 1: ms is given twice"],
  [`ms:  7\n${MAP}`, 'line 1, column 6: the value is "7"; it must be 8 to 500'],
  [`limit: 1.5\n${MAP}`, "it must be 1 to 3600"],
  [`heading: north\n${MAP}`, "it must be up, right, down or left"],
  [`twists: wrap, wings\n${MAP}`, 'column 15: the value is "wings"; it must be wrap, bricks, flip'],
  [`name: ${"名".repeat(41)}\n${MAP}`, "line 1, column 7: it must be plain text of at most 40"],
  [`author: a\u001b[2Jb\n${MAP}`, "it must be plain text"],
  [`${MAP}ms: 50`, "line 5, column 1: a header's line must come before the map"],
  ["S..\n.\t.\n..E", 'line 2, column 2: "\\t" is no tile; it must be a space or one of .#*S'],
  ["S..\n..😀\n..E", 'line 2, column 3: "😀" is no tile'],
  ["S.E\n...", "the map is 3 by 2; a side must be 3 to 1024"],
  ["name: Nothing\n", "the map is 0 by 0"],
  [`S.E\n...\n${".".repeat(1025)}`, "line 3, column 1025: the map is 1025 wide"],
  [`S.E${"\n...".repeat(1024)}`, "line 1025, column 1: the map is over 1024 high"],
  ["...\n...\n..E", "the map has no starts"],
  ["S..\n.S.\n..E", "line 2, column 2: the map has several starts"],
  ["S..\n...\n...", "the map has no exit"],
  ["S..\n.7.\n..E", "line 2, column 2: portal 7 must be on the map exactly twice"],
  ["S11\n11.\n..E", "line 2, column 1: portal 1"],
  ["twists: mirror\nS..\n...\n..E", "line 4, column 3: with a mirror"],
  ["6-1", 'level is "6-1"; it must be 1-1, 1-2'],
  [" ".repeat(2 ** 21 + 1), "at most 2097152 characters"],
].map(([level, reason]) => [reason, level]))("it refuses: %s", (reason, level) => {
  expect(() => checkSetup("trial", { level })).toThrow(reason);
});

test("the largest level opens, and a million foods can be listed", async () => {
  const rows = Array(1024).fill("*".repeat(1024)).with(1023, `S${"*".repeat(1022)}E`);
  const game = await openGame("trial", { level: `growth: 100\n${rows.join("\r\n")}` });
  game.run("none", 1000);
  const { foodLeft, body, items } = game.state(1);
  expect([foodLeft, body.length, items[0].kind]).toEqual([1024 * 1024 - 1002, 1001, "food"]);
  game.close();
});

test("a damaged level is refused with its place, or else plays and has one spelling", async () => {
  const piece = fc.oneof(
    fc.constantFrom(..."\n\r :#S.E*1o=", "ms: 8\n", "twists: mirror\n"),
    fc.string({ unit: "binary", maxLength: 3 }),
  );
  const edits = fc.array(fc.tuple(fc.nat(LEVEL.length), fc.nat(2), piece), {
    minLength: 1,
    maxLength: 3,
  });
  const outcomes = new Set();
  await forAll([edits], async (changes) => {
    const text = changes.reduce(
      (text, [at, cut, put]) => text.slice(0, at) + put + text.slice(at + cut),
      LEVEL,
    );
    let tidy;
    try {
      tidy = writeLevel(readLevel(text));
    } catch (error) {
      expect(error).toBeInstanceOf(LevelFault);
      expect(error.message).toMatch(/^level: line [1-9]\d*, column [1-9]\d*: \P{Cc}+$/u);
      return void outcomes.add(error.kind);
    }
    expect(writeLevel(readLevel(tidy))).toBe(tidy);
    const game = await openGame("trial", { level: text });
    game.run("none", Infinity);
    outcomes.add(game.status);
    game.close();
  }, 1500);
  expect([...outcomes]).toEqual(
    expect.arrayContaining(["lost", "key", "value", "tile", "start", "portal"]),
  );
});

// An `abi.ts` can import nothing, so these numbers are written twice.
test("a game's own figures and questions follow those that it shares", () => {
  expect([TrialFigure.TimeMs, PartyQuestion.RankOf]).toEqual([
    TileFigure.Count,
    CrowdQuestion.Count,
  ]);
});
