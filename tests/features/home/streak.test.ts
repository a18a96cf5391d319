import { expect, test } from "vitest";
import { dailyChallenge, DAY_MS, utcDate } from "../../../web/engine/daily.ts";
import { dailyRecord } from "../../../web/features/home/streak.ts";
import { aScore } from "../../scores/kept_games.ts";

const TODAY = "2024-03-10";
const HOUR_MS = 3_600_000;

/** A game of the challenge of so many days ago, which ended `hours` after that day began. */
function daily(daysAgo, { hours = 12, ...fields } = {}) {
  const startMs = Date.parse(TODAY) - daysAgo * DAY_MS;
  const date = utcDate(startMs);
  const { mode, options } = dailyChallenge(date);
  return aScore({ mode, options, daily: date, playedAtMs: startMs + hours * HOUR_MS, ...fields });
}

const days = (...daysAgo) => daysAgo.map((each) => daily(each));

const recordOf = (games, today = TODAY) =>
  dailyRecord(today, (mode, fromMs, untilMs) =>
    Promise.resolve(
      games.filter((game) =>
        game.mode === mode && game.playedAtMs >= fromMs && game.playedAtMs < untilMs
      ),
    ));

test.each([
  ["no games", [], 0],
  ["today, twice", days(0, 0), 1],
  ["up to today", days(0, 1, 2), 3],
  ["up to yesterday, with today still to play", days(1, 2), 2],
  ["a missed yesterday", days(2, 3), 0],
  ["a gap", days(0, 1, 3, 4, 5), 2],
  ["exactly a week", days(...Array(7).keys()), 7],
  ["over a leap day and many weeks", days(...Array(40).keys()), 40],
  ["a day played just within six hours of its end", [daily(0), daily(1, { hours: 29.99 })], 2],
  ["a day played six hours after its end", [daily(0), daily(1, { hours: 30 })], 1],
  ["practice", [daily(0), daily(1, { marks: ["practice"] })], 1],
  ["the autopilot", [daily(0), daily(1, { marks: ["pilot"] })], 1],
  ["the same game, but no challenge", [daily(0, { daily: undefined })], 0],
  ["a game that scored nothing", [daily(0, { score: 0 })], 1],
])("%s", async (_, games, streak) => {
  expect((await recordOf(games)).streak).toBe(streak);
});

test("the week ends with today, whose best is unaided", async () => {
  const games = [
    daily(0, { score: 5 }),
    daily(0, { score: 9, marks: ["pilot"] }),
    ...days(2, 6, 7),
  ];
  expect(await recordOf(games)).toMatchObject({
    week: [true, false, false, false, true, false, true],
    bestToday: { score: 5 },
  });
});

test("a clock that was reset to 1970 has no days before it", async () => {
  expect((await recordOf([], "1970-01-01")).streak).toBe(0);
});
