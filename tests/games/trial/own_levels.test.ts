// A level of one's own in links, backups and CSV files.

import { deflateRawSync } from "node:zlib";
import { expect, test } from "vitest";
import { seededRandom } from "../../../scripts/players/random.ts";
import { checkSetup } from "../../../web/engine/setup.ts";
import { readBackup } from "../../../web/scores/backup/read.ts";
import { historyCsv } from "../../../web/scores/csv.ts";
import { describeLevelFault } from "../../../web/ui/level_faults/mod.ts";
import { playLink, settingsOf } from "../../../web/ui/links.ts";
import { played } from "../../server/games.ts";
import { backupOf, CORRIDOR, vastLevel } from "./runs.ts";

const opened = (query) => settingsOf({ subject: "trial", query: new URLSearchParams(query) });
const packed = (text) => `v1.${deflateRawSync(text).toString("base64url")}z`;
const restored = (text) => Array.fromAsync(readBackup(new Blob([text])));

function refusalOf(level) {
  try {
    opened({ level });
  } catch (error) {
    return describeLevelFault(error);
  }
}

test("a built-in level's link has its id, and a link that was shared once opens for ever", () => {
  expect(playLink(checkSetup("trial", { level: "2-3" }))).toBe("#/play/trial?level=2-3");
  expect(opened("level=v1.C9Zz5dLT0wNjAAz").options.level).toBe("S.E\n...\n...\n");
});

test("even 1,024² tiles drawn at random have a link", () => {
  const random = seededRandom(1);
  const tiles = ".#*Exo%=|+-^>v<abcABC";
  const row = () => Array.from({ length: 1024 }, () => tiles[Math.floor(random() * tiles.length)]);
  const rows = Array.from({ length: 1024 }, row);
  rows[0][0] = "S";
  const setup = checkSetup("trial", { level: rows.map((cells) => cells.join("")).join("\n") });
  const [, query] = playLink({ ...setup, seed: 7 }).split("?");
  expect(query).toMatch(/^level=v1\.[\w-]+z&seed=7$/);
  expect(opened(query).options.level === setup.options.level).toBe(true);
});

test("a bad link says what is wrong, and where", () => {
  const good = packed(CORRIDOR);
  expect(refusalOf(good)).toBeUndefined();
  expect(refusalOf(good.slice(0, -9))).toContain("cut short");
  expect(refusalOf(`${good.slice(0, -9)}z`)).toContain("cut short");
  expect(refusalOf(good.replace("v1", "v2"))).toContain("newer Coil");
  expect(refusalOf(packed("#".repeat(2 ** 21 + 1)))).toContain("2 MiB");
  expect(refusalOf(`v1.${"A".repeat(1e6)}z`)).toContain("2 MiB");
  expect(refusalOf(packed(CORRIDOR.replace("*..E", "*.?E")))).toMatch(/^Line 5, column 9: "\?"/);
  expect(refusalOf(packed(CORRIDOR.replace("30", "0"))))
    .toMatch(/^Line 3, column 8: "0" is not allowed; it must be 1 to 3,?600\.$/);
});

test("a backup holds a level once, however many tries there are", async () => {
  const level = vastLevel();
  const replay = await played("trial", { level }, 1);
  const backup = await backupOf(Array(20).fill(replay));
  expect(backup.length).toBeLessThan(level.length + 20_000);
  const games = await restored(backup);
  const isWhole = (game) =>
    [game.score, game.replay].every(({ options }) => options.level === level);
  expect(games.map(isWhole)).toEqual(Array(20).fill(true));
});

test("a text that is out of reach is written again, and one that is missing is refused", async () => {
  const levels = Array.from({ length: 40 }, (_, place) => CORRIDOR.replace("Zoë", `a${place}`));
  const replays = [];
  for (const level of levels) replays.push(await played("trial", { level }, 1));
  const backup = await backupOf([...replays, ...replays]);
  expect((await restored(backup)).map(({ score }) => score.options.level))
    .toEqual([...levels, ...levels]);
  await expect(restored(backup.replace(/^{"digest".*\n/m, "")))
    .rejects.toMatchObject({ fault: "damaged", line: 2 });
});

test("a CSV row has a level's digest and the time, and a set stays in one cell", () => {
  const game = { name: "", marks: [], revision: 1, id: "a" };
  const [, trial, remix] = historyCsv([
    { ...game, mode: "trial", options: { level: CORRIDOR }, score: 29_100 },
    { ...game, mode: "remix", options: { twists: "wrap,dark" }, score: 3 },
  ], ({ mode }) => mode === "trial" ? 900 : undefined).split("\r\n");
  expect(trial).toMatch(/^"",trial,level=sha256:[0-9a-f]{64},29100,,,,,1,0\.9$/);
  expect(remix).toBe('"",remix,"twists=wrap,dark",3,,,,,1,');
});
