import { expect, onTestFinished, test, vi } from "vitest";
import { clockTimeOf } from "../../web/scores/clock_time.ts";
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

test.each(["America/New_York", "Asia/Shanghai"])(
  "in %s, an old game's time is as written",
  (zone) => {
    vi.stubEnv("TZ", zone);
    onTestFinished(() => vi.unstubAllEnvs());
    // New York's clocks skipped this hour, so the first release stored 3:30 for it, under this id.
    const kept = { id: "old-orbs-20200308023000-s57-1", playedAtMs: Date.UTC(2020, 2, 8, 7, 30) };
    const [fresh] = orbs("2020/3/8 2:30:00 Score= 57");
    expect(fresh.id).toBe(kept.id);
    expect([fresh, kept].map(clockTimeOf)).toEqual(Array(2).fill("2020-03-08T02:30:00"));
    expect(clockTimeOf({ id: "g1", playedAtMs: Date.UTC(2020, 2, 8, 7, 30) }))
      .toBe(zone === "Asia/Shanghai" ? "2020-03-08T15:30:00" : "2020-03-08T03:30:00");
  },
);
