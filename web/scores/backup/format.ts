// A backup is JSON Lines: a header, a line for each setting, sent score, document or game, and a
// last line that counts the games. So it is written and read a piece at a time, whatever its size.
// docs/scores.md is the reference.

import { REPLAY_LIMITS } from "../../engine/replay/format.ts";
import type { SentScore } from "../api.ts";
import type { KeptDocument } from "../documents.ts";
import { ownTextOf, withReference } from "../own_text.ts";
import type { KeptGame } from "../ranking.ts";
import { RecentTexts } from "./own_texts.ts";

export const BACKUP_FORMAT = "coil-backup";
/** Version 1 lacks only sent scores, documents, texts and the field `unfinished`, so one reader serves both. */
export const BACKUP_VERSION = 2;

/** About a million games with their replays. */
export const MAX_BACKUP_BYTES = 4 * 2 ** 30;

/** The longest replay, with its score. */
export const MAX_LINE_LENGTH = REPLAY_LIMITS.bytes + 4096;

export interface KeptSetting {
  readonly setting: string;
  readonly value: unknown;
}

export type BackupEntry = KeptGame | KeptSetting | SentScore | KeptDocument;

export type BackupFault =
  | "too-large"
  | "not-a-backup"
  | "newer"
  | "not-unicode"
  | "unmarked-utf-16"
  | "cut-short"
  | "damaged";

/** Why a backup is refused. The message is in English, and adds detail to the fault. */
export class BackupError extends Error {
  override name = "BackupError";

  constructor(readonly fault: BackupFault, message: string, readonly line: number = 0) {
    super(message);
  }
}

function lineOf(value: object): string {
  return `${JSON.stringify(value)}\n`;
}

export async function* backupLines(
  entries: Iterable<BackupEntry> | AsyncIterable<BackupEntry>,
): AsyncGenerator<string> {
  yield lineOf({ format: BACKUP_FORMAT, version: BACKUP_VERSION });
  let games = 0;
  const texts = new RecentTexts();
  for await (const entry of entries) {
    if ("score" in entry) {
      games++;
      const { score, replay } = entry;
      const { digest, text } = ownTextOf(score) ?? {};
      if (digest && !texts.has(digest)) {
        texts.add({ digest, text });
        yield lineOf({ digest, text });
      }
      yield lineOf({
        ...withReference(score),
        hasReplay: undefined,
        replay: replay && withReference(replay),
      });
    } else yield lineOf(entry);
  }
  yield lineOf({ games });
}
