import { expect, test } from "vitest";
import { MODES } from "../../web/engine/catalog.ts";
import { CoilError, dailyChallenge, isOnMenu, menuSetups, openGame } from "../../web/engine/mod.ts";
import { parseSeed, parseSetup, setupKey } from "../../web/engine/setup.ts";

test.each([
  [["snek"], `game is "snek"; it must be ${MODES.slice(0, -1).join(", ")} or ${MODES.at(-1)}`],
  [["constructor"], /^game is "constructor"/],
  [[], /^game is missing/],
  [["classic", { level: 12 }], "classic: level is 12; it must be 1 to 9"],
  [["classic", { level: "6" }], 'classic: level is "6"; it must be 1 to 9'],
  [["classic", { level: 1.5 }], "level is 1.5"],
  [["classic", { level: null }], "level is null"],
  [["classic", { walls: 1 }], "classic: walls is 1; it must be true or false"],
  [["classic", { lvl: 1 }], 'classic: option is "lvl"; it must be level or walls'],
  [["orbs", { level: 1 }], 'orbs: option is "level"; there are none to set'],
  [["classic", [9]], "options are a list"],
  [["classic", new Map([["level", 9]])], "an object of plain fields"],
  [["classic", new URLSearchParams("level=9")], "an object of plain fields"],
  [["classic", {}, 7], "settings are 7"],
  [["classic", {}, { sead: 7 }], 'setting is "sead"; it must be seed, revision, build or pilot'],
  [["classic", {}, { seed: -1 }], "seed is -1; it must be 0 to 4294967295"],
  [["classic", {}, { seed: 2 ** 32 }], "seed is 4294967296"],
  [["classic", {}, { seed: NaN }], "seed is NaN"],
  [["classic", {}, { revision: 2 }], "revision is 2"],
  [["sandbox", { width: 4, height: 5, foods: 6 }], "sandbox: foods is 6; it must be 1 to 5"],
  [["arena", { size: 32, rivals: 17 }], "arena: rivals is 17; it must be 1 to 16"],
])("openGame(%j) is refused", async (args, message) => {
  await expect(openGame(...args)).rejects.toThrow(message);
  await expect(openGame(...args)).rejects.toBeInstanceOf(CoilError);
});

test.each(["", " 5", "5.0", "1e3", "0x10", "-0", "+5", "５"])("the text %j is no seed", (text) => {
  expect(() => parseSeed(text)).toThrow("it must be 0 to 4294967295");
});

test("texts become options in the catalog's order, with defaults", () => {
  expect(setupKey(parseSetup("classic", [["walls", "true"]]))).toBe("classic?level=6&walls=true");
});

test("an option given twice, or named like a built-in, is refused", () => {
  expect(() => parseSetup("classic", [["level", "1"], ["level", "2"]])).toThrow("given twice");
  expect(() => parseSetup("classic", [["__proto__", "1"]])).toThrow('option is "__proto__"');
});

test("an error stays one short line, whatever was typed", async () => {
  const error = await openGame(`\x1b[2J\n\u202e${"x".repeat(9999)}`).catch((error) => error);
  expect(error.message).toMatch(/^[ -~…]{1,200}$/);
});

test("a menu offers every combination of its rows, and nothing else", () => {
  expect(menuSetups("classic")).toHaveLength(18);
  expect(() => menuSetups("snek")).toThrow('game is "snek"');
  expect(menuSetups("orbs")).toEqual([{ mode: "orbs", options: {} }]);
  expect(isOnMenu({ mode: "arena", options: { size: 128, rivals: 15 } })).toBe(true);
  expect(isOnMenu({ mode: "arena", options: { size: 128, rivals: 255 } })).toBe(false);
  expect(isOnMenu({ mode: "arena", options: { rivals: 15, size: 128 } })).toBe(true);
  expect(isOnMenu({ mode: "classic", options: { level: 9 } })).toBe(true);
});

test("daily challenges take turns, are on the menu, and never change", () => {
  const days = ["2027-01-01", "2027-01-02", "2027-01-03"].map(dailyChallenge);
  expect(days.map(({ mode }) => mode).sort()).toEqual(["arena", "expanse", "turbo"]);
  expect(days.every(isOnMenu)).toBe(true);
  expect(days.map((day) => `${setupKey(day)} ${day.seed}`)).toEqual([
    "arena?size=128&rivals=15 2396986498",
    "turbo?level=2 1061544668",
    "expanse?size=1024&terrain=rocks 3084170657",
  ]);
});

test.each(["2027-02-30", "2027-1-1", "today", "1969-12-31"])("%s has no challenge", (date) => {
  expect(() => dailyChallenge(date)).toThrow("YYYY-MM-DD");
});
