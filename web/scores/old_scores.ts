import { checkStoredName } from "./names.ts";
import type { ClassicRow, OldFile, OrbsRow } from "./old_files/types.ts";
import type { Score } from "./ranking.ts";

/** Revision 1 of each game has the original's rules. */
const IMPORTED = { options: {}, revision: 1, marks: [], imported: true, hasReplay: false } as const;

/** A name that is safe to show: each control character is replaced by a visible sign. */
export function oldName(stored: string): string {
  const checked = checkStoredName(
    stored.trim().replace(/[\p{Cc}\p{Bidi_Control}\u2028\u2029]/gu, "\ufffd"),
  );
  return "name" in checked ? checked.name : "";
}

function describeRow(row: ClassicRow | OrbsRow): [string, Pick<Score, "name" | "playedAtMs">] {
  if ("playedAt" in row) {
    // The moment only puts games in order. What is shown is the time in the id: see `clockTimeOf`.
    return [row.playedAt.replace(/\D/g, ""), { name: "", playedAtMs: Date.parse(row.playedAt) }];
  }
  const codes = [...row.name].map((letter) => letter.codePointAt(0)!.toString(36));
  return [codes.join("-"), { name: oldName(row.name) }];
}

/**
 * The rows of an old file as scores. An id spells out its row and counts equal rows before it, so a
 * file that is imported again, even one that has grown or been reordered, adds only what is new.
 */
export function* scoresOfOldFile({ game, rows }: OldFile): Generator<Score> {
  const repeats = new Map<string, number>();
  for (const row of rows) {
    const [spelling, fields] = describeRow(row);
    const stem = `old-${game}-${spelling}-s${row.score}`;
    repeats.set(stem, (repeats.get(stem) ?? 0) + 1);
    yield {
      ...IMPORTED,
      ...fields,
      id: `${stem}-${repeats.get(stem)}`,
      mode: game!,
      score: row.score,
    };
  }
}
