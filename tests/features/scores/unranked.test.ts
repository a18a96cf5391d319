import { expect, test } from "vitest";
import { dailyChallenge, DAY_MS, utcDate } from "../../../web/engine/daily.ts";
import { openGame } from "../../../web/engine/mod.ts";
import { aScore, backupText, entriesOf, NOON_MS } from "../../scores/kept_games.ts";
import { useBrowser } from "../../support/browser.ts";
import { downloaded, pickFile, rowsOf } from "../../support/device.ts";

const browser = useBrowser();

// Turbo is a daily challenge and has levels to clear, so one game of it can be ranked everywhere.
const time = [0, 1, 2].map((days) => NOON_MS + days * DAY_MS)
  .find((timeMs) => dailyChallenge(utcDate(timeMs)).mode === "turbo");
const daily = utcDate(time);
const { mode, options, seed } = dailyChallenge(daily);

const game = await openGame(mode, options, { seed, pilot: true });
game.autopilot(200_000);
const replay = game.replay({ daily });
game.close();

async function rankings(visit) {
  const { page } = visit;
  const shows = async (locator) => await page.locator(locator).count() > 0;

  await visit.go("#/scores/turbo");
  await rowsOf(visit, "History").toHaveLength(2);
  const bests = await shows(".bests");
  const chart = await shows(".chart");
  const topTen = await shows(".records .score-place");

  await visit.go(`#/play/turbo?level=${options.level}`);
  await visit.sees("History and progress");
  const lobby = await shows(".lobby .score-place");
  const cleared = await shows(".cleared");
  await (await visit.sees(page.locator(".timer-chip"))).click();
  await visit.sees(page.getByRole("dialog"));
  // A best is played through first, which takes several turns of the page.
  for (let turn = 0; turn < 50 && !await shows(".split-table"); turn++) await visit.wait(20);
  const splits = await shows(".split-table");

  await visit.go("#/");
  await visit.sees(page.locator(".daily-card").getByText("Turbo"));
  await visit.sees("streak");
  const bestOfDay = await shows(".daily-best");
  return { bests, chart, topTen, lobby, cleared, splits, bestOfDay };
}

test.each([
  { claim: "a person's game is ranked everywhere", player: "person", marks: [], ranked: true },
  {
    claim: "the same game by the pilot is ranked nowhere",
    player: "pilot",
    marks: ["pilot"],
    ranked: false,
  },
])(
  "$claim",
  async ({ player, marks, ranked }) => {
    const games = ["b", "a"].map((id, age) => {
      const fields = { id, mode, options, marks, daily, playedAtMs: time - age };
      const score = aScore({ ...fields, score: replay.score, hasReplay: true });
      return { score, replay: { ...replay, player } };
    });
    const visit = await browser.open("#/scores", { time });
    await pickFile(
      visit,
      "Restore",
      await backupText([{ setting: "timer", value: true }, ...games]),
    );
    await visit.sees("Games added: 2.");
    const saved = await entriesOf(await downloaded(visit, "Back up"));
    expect(saved.filter(({ score }) => score)).toEqual(games);

    expect(await rankings(visit)).toEqual({
      bests: ranked,
      chart: ranked,
      topTen: ranked,
      lobby: ranked,
      cleared: ranked,
      splits: ranked,
      bestOfDay: ranked,
    });
  },
);
