import * as fc from "fast-check";
import { expect, test } from "vitest";
import { BackupError } from "../../../web/scores/backup/format.ts";
import { historyCsv } from "../../../web/scores/csv.ts";
import { forAll } from "../../support/property.ts";
import { aPlayedGame, aScore, backupText, entriesOf } from "../kept_games.ts";

const text = await backupText([
  { setting: "name", value: "小明" },
  await aPlayedGame({ name: "小明" }),
  { score: aScore({ id: "old-1", options: {}, imported: true }) },
]);
const bytes = new TextEncoder().encode(text);

/** A file is refused with a reason, or gives games that can be exported and backed up again. */
async function expectRefusedOrSound(content) {
  const read = await entriesOf(content).catch((error) => error);
  if (!Array.isArray(read)) return void expect(read).toBeInstanceOf(BackupError);
  const again = await backupText(read);
  expect(await backupText(await entriesOf(again))).toBe(again);
  expect(historyCsv(read.flatMap(({ score }) => score ?? []))).not.toMatch(/NaN|undefined/);
}

test("a backup cut anywhere is refused", async () => {
  for (let length = 0; length < bytes.length - 1; length++) {
    await expect(entriesOf(bytes.subarray(0, length))).rejects.toBeInstanceOf(BackupError);
  }
});

test("changed bytes never crash the reader", () => {
  const change = fc.tuple(fc.nat(bytes.length - 1), fc.nat(255));
  return forAll([fc.array(change, { minLength: 1, maxLength: 3 })], (changes) => {
    const changed = bytes.slice();
    for (const [place, byte] of changes) changed[place] = byte;
    return expectRefusedOrSound(changed);
  }, 600);
});

test("nor does any value in any field", () => {
  const records = text.trimEnd().split("\n").map((line) => JSON.parse(line));
  const extra = ["daily", "imported", "unfinished", "replay", "games", "setting", "receipt"];
  const paths = records.flatMap((record, line) => [
    ...[...Object.keys(record), ...extra].map((field) => [line, field]),
    ...Object.keys(record.replay ?? {}).map((field) => [line, "replay", field]),
  ]);
  const awkward = fc.constantFrom(
    undefined,
    "__proto__",
    { toString: 1 },
    [{ toString: 1 }],
    2 ** 53,
  );
  return forAll([fc.constantFrom(...paths), fc.oneof(fc.jsonValue(), awkward)], (path, value) => {
    const changed = structuredClone(records);
    path.slice(0, -1).reduce((holder, key) => holder[key], changed)[path.at(-1)] = value;
    return expectRefusedOrSound(changed.map((record) => JSON.stringify(record)).join("\n"));
  }, 1000);
});
