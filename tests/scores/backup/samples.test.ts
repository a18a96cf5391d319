// Backups as a release wrote them. Every later one must open them: add samples, never edit one.

import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { verifyReplay } from "../../../web/engine/mod.ts";
import { BACKUP_VERSION } from "../../../web/scores/backup/format.ts";
import { scoresOfOldFile } from "../../../web/scores/old_scores.ts";
import { backupText, entriesOf } from "../kept_games.ts";

const sample = (version) =>
  readFileSync(new URL(`samples/version-${version}.jsonl`, import.meta.url), "utf8");
const recordsOf = (text) => text.trimEnd().split("\n").map((line) => JSON.parse(line));

test("version 1 gives its settings, and every game with a replay that still proves it", async () => {
  const [name, options, ...games] = await entriesOf(sample(1));
  expect([name, options]).toEqual([
    { setting: "name", value: "Zoë" },
    { setting: "options", value: { classic: { level: 9, walls: true } } },
  ]);
  const written = recordsOf(sample(1)).slice(3, -1).map(({ replay: _, ...score }) => score);
  expect(games.map(({ score }) => score)).toMatchObject(written);

  const played = games.filter(({ replay }) => replay);
  expect(played).toHaveLength(9);
  for (const { score, replay } of played) {
    expect((await verifyReplay(replay)).score).toBe(score.score);
  }
});

test("an old file that is imported again has the ids that version 1 kept", () => {
  const files = [
    { game: "classic", rows: [{ name: "小明", score: 120 }] },
    { game: "orbs", rows: [{ playedAt: "2020-03-26T14:05:09", score: 57 }] },
  ];
  const kept = recordsOf(sample(1)).filter(({ imported }) => imported);
  expect(files.flatMap((file) => [...scoresOfOldFile(file)]).map(({ id }) => id))
    .toEqual(kept.map(({ id }) => id));
});

test("version 2 also gives what was sent, a document, and a game that is not finished", async () => {
  expect(await entriesOf(sample(2))).toMatchObject([
    { setting: "name" },
    { scoreId: "game-1", receipt: { id: 7, name: "Zoë" }, own: true },
    { kind: "bot", id: "bot-1", name: "Zoë's bot" },
    { score: { id: "game-1" } },
    { score: { id: "game-2", unfinished: true } },
  ]);
});

test("version 2 gives a receipt's key, a draft, a bot, and games with their own level", async () => {
  const level = readFileSync(
    new URL("../../games/trial/samples/level.txt", import.meta.url),
    "utf8",
  );
  const entries = await entriesOf(sample("2.levels"));
  expect(entries.filter(({ setting }) => setting)).toHaveLength(10);
  expect(entries.filter(({ setting }) => !setting)).toMatchObject([
    { receipt: { id: 1, score: 19 }, key: "0c81f6243e33635a418b4fa7d035ab19" },
    { kind: "level", name: "小径", text: level },
    { kind: "bot", name: "My bot 1", text: '// 向上\nconst move = () => "up";\n' },
    { score: { score: 5 } },
    { score: { score: 19 }, replay: { pauses: 1 } },
    { score: { score: 13, marks: ["chosen-seed"] } },
    { score: { score: 29_400, options: { level } }, replay: { options: { level } } },
    { score: { score: 1, options: { twists: "portals,dark" } } },
  ]);
  for (const { score, replay } of entries.filter(({ replay }) => replay)) {
    expect((await verifyReplay(replay)).score).toBe(score.score);
  }
});

test.for([BACKUP_VERSION, `${BACKUP_VERSION}.levels`])(
  "version %s shows how a backup is written now",
  async (version) => {
    const text = sample(version);
    expect(recordsOf(await backupText(await entriesOf(text)))).toEqual(recordsOf(text));
  },
);
