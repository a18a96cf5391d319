import { expect, test } from "vitest";
import { readOldFile } from "../../web/scores/old_files/mod.ts";
import { scoresOfOldFile } from "../../web/scores/old_scores.ts";
import { backupText, entriesOf } from "./kept_games.ts";

const orbs = (
  ...lines
) => [...scoresOfOldFile(readOldFile(new TextEncoder().encode(lines.join("\n"))))];
const ids = (scores) => scores.map(({ id }) => id);

test("Orbs' games keep the player's own clock, and are marked", () => {
  expect(orbs("2020/3/26 14:05:09 Score= 57")).toMatchObject([{
    mode: "orbs",
    score: 57,
    playedAtMs: new Date(2020, 2, 26, 14, 5, 9).getTime(),
    imported: true,
    hasReplay: false,
  }]);
});

test("equal rows stay apart, and a file that has grown keeps its ids", () => {
  const line = "2020/3/26 14:05:09 Score= 57";
  const before = ids(orbs(line, line));
  expect(new Set(before).size).toBe(2);
  expect(ids(orbs("2020/3/25 1:00:00 Score= 57", line, line)).slice(1)).toEqual(before);
});

test("any name that Classic can hold is safe to show, and survives a backup", async () => {
  const names = ["", " Ann ", "a\u0007b", "\u202eevil", "贪吃蛇高手", "€".repeat(15)];
  const rows = names.map((name) => ({ name, score: -32768 }));
  const scores = [...scoresOfOldFile({ game: "classic", rows })];
  expect(scores.map(({ name }) => name))
    .toEqual(["", "Ann", "a\ufffdb", "\ufffdevil", "贪吃蛇高手", "€".repeat(15)]);
  const games = scores.map((score) => ({ score }));
  expect(await entriesOf(await backupText(games))).toEqual(games);
});
