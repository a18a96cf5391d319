import { MODES } from "../../engine/catalog.ts";
import { type BackupEntry, backupLines, type KeptSetting } from "../../scores/backup/format.ts";
import type { KeptGame } from "../../scores/ranking.ts";
import { SETTING_PREFIX } from "../../ui/stored_setting.ts";
import { readOutbox } from "../leaderboard/mod.ts";
import { readOr, storedScores, unsaved, withDatabase } from "../scores/mod.ts";

const REPLAYS_A_READ = 50;
/** How much text waits in memory before it becomes a part of the file. */
const PART_LENGTH = 4 * 2 ** 20;

function storedSettings(): KeptSetting[] {
  try {
    return Object.keys(localStorage).filter((key) => key.startsWith(SETTING_PREFIX)).sort()
      .flatMap((key) => {
        try {
          const value = JSON.parse(localStorage.getItem(key)!);
          return { setting: key.slice(SETTING_PREFIX.length), value };
        } catch {
          return []; // Damaged: the page ignores it too.
        }
      });
  } catch {
    return []; // Blocked, so none was ever stored.
  }
}

/** Storage that will not open gives nothing. If it fails midway this throws, rather than leave games out. */
async function* storedGames(): AsyncGenerator<KeptGame> {
  if (!await readOr(false, () => Promise.resolve(true))) return;
  for (const mode of MODES) {
    for await (const scores of storedScores(mode)) {
      for (let start = 0; start < scores.length; start += REPLAYS_A_READ) {
        yield* await withDatabase((db) => {
          const { store } = db.transaction("replays");
          return Promise.all(
            scores.slice(start, start + REPLAYS_A_READ).map(async (score) => ({
              score,
              replay: score.hasReplay ? await store.get(score.id) : undefined,
            })),
          );
        });
      }
    }
  }
}

/** Everything on the device as one file, with the games that storage refused. */
export async function makeBackup(): Promise<{ file: Blob; games: number }> {
  const waiting = new Map(unsaved);
  let games = waiting.size;
  async function* entries(): AsyncGenerator<BackupEntry> {
    yield* [...storedSettings(), ...(await readOutbox()).sent, ...waiting.values()];
    for await (const game of storedGames()) {
      if (waiting.has(game.score.id)) continue;
      games++;
      yield game;
    }
  }
  // The browser may keep a blob on disk, which it cannot do with text.
  const parts: Blob[] = [];
  let text = "";
  for await (const line of backupLines(entries())) {
    text += line;
    if (text.length < PART_LENGTH) continue;
    parts.push(new Blob([text]));
    text = "";
  }
  return { file: new Blob([...parts, text], { type: "application/jsonl" }), games };
}
