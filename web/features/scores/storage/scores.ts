// Every question about the finished games. What storage refuses shows in `storageTrouble`.

import { catalog, type Mode, MODES } from "../../../engine/catalog.ts";
import { dailyChallenge } from "../../../engine/daily.ts";
import type { Replay } from "../../../engine/replay/format.ts";
import type { Setup } from "../../../engine/setup.ts";
import {
  ageOf,
  isRanked,
  rankingOf,
  type Score,
  TABLE_SIZE,
  topTen,
} from "../../../scores/ranking.ts";
import { unsaved } from "./changes.ts";
import { type Database, keysOf, noteTrouble, readOr, type Row, withDatabase } from "./database.ts";
import { withTexts } from "./own_texts.ts";

/** Few enough rows to unpack between two frames. */
const ROWS_A_READ = 2000;

function scoresOf(db: Database, rows: readonly Row[]): Promise<Score[]> {
  return withTexts(db, rows.map(({ score }) => score));
}

function withUnsaved(mode: Mode, stored: readonly Score[]): Score[] {
  const waiting = [...unsaved.values()].map(({ score }) => score);
  return [
    ...waiting.filter((score) => score.mode === mode),
    ...stored.filter(({ id }) => !unsaved.has(id)),
  ];
}

/** The top ten of each ranking of a game, in every revision. It costs a read a ranking, however many games. */
export async function leadersOf(mode: Mode): Promise<Score[]> {
  const stored = await readOr([], async (db) => {
    const index = db.transaction("scores").store.index("rank");
    const leaders: Score[] = [];
    for (let after: IDBValidKey = [mode];;) {
      const rows: Row[] = await index.getAll(keysOf(mode, after), TABLE_SIZE);
      if (rows.length === 0) return withTexts(db, leaders);
      const ranking = rows[0].rank![1];
      leaders.push(...rows.filter(({ rank }) => rank![1] === ranking).map(({ score }) => score));
      after = [mode, ranking, []];
    }
  });
  // An earlier release put scores of 0 in the index.
  return withUnsaved(mode, stored).filter(isRanked);
}

/** The stored scores of a game, newest first, some at a time. Throws if storage refuses. */
export async function* storedScores(mode: Mode): AsyncGenerator<Score[]> {
  for (let after: IDBValidKey = [mode];;) {
    const range = keysOf(mode, after);
    const rows: Row[] = await withDatabase((db) =>
      db.getAllFromIndex("scores", "history", range, ROWS_A_READ)
    );
    yield await withDatabase((db) => scoresOf(db, rows));
    if (rows.length < ROWS_A_READ) return;
    after = rows[ROWS_A_READ - 1].history;
  }
}

/** Every finished game of one kind, newest first. Of a long history, `onStart` gets the newest early. */
export async function historyOf(mode: Mode, onStart?: (newest: Score[]) => void): Promise<Score[]> {
  const stored: Score[] = [];
  try {
    for await (const scores of storedScores(mode)) {
      stored.push(...scores);
      if (stored.length === ROWS_A_READ) onStart?.(scores);
    }
  } catch (error) {
    noteTrouble(error);
  }
  return withUnsaved(mode, stored).sort((a, b) => ageOf(a) - ageOf(b));
}

/** The games of one kind that ended from `fromMs` until just before `untilMs`. */
export async function gamesBetween(mode: Mode, fromMs: number, untilMs: number): Promise<Score[]> {
  const range = IDBKeyRange.bound([mode, -untilMs], [mode, -fromMs, []]);
  const stored = await readOr(
    [],
    async (db) => scoresOf(db, await db.getAllFromIndex("scores", "history", range)),
  );
  return withUnsaved(mode, stored)
    .filter(({ playedAtMs = NaN }) => playedAtMs >= fromMs && playedAtMs < untilMs);
}

export async function scoreById(id: string): Promise<Score | undefined> {
  return unsaved.get(id)?.score ??
    (await readOr([], async (db) => scoresOf(db, await db.getAll("scores", id))))[0];
}

/** The replay of the score with this id, if it has one. */
export async function replayOf(id: string): Promise<Replay | undefined> {
  return unsaved.get(id)?.replay ??
    (await readOr([], async (db) => withTexts(db, await db.getAll("replays", id))))[0];
}

/** The best game with these options that has a replay, under today's rules. */
export async function bestReplay(
  setup: Setup,
): Promise<{ score: Score; replay: Replay } | undefined> {
  const { mode, options } = setup;
  const ranking = rankingOf({ mode, options, revision: catalog[mode].revision });
  const stored = await readOr([], async (db) => {
    const range = IDBKeyRange.bound([mode, ranking], [mode, ranking, []]);
    for await (const { value } of db.transaction("scores").store.index("rank").iterate(range)) {
      if (value.score.hasReplay) return scoresOf(db, [value]);
    }
    return [];
  });
  const [score] = topTen(
    withUnsaved(mode, stored).filter((each) => each.hasReplay && rankingOf(each) === ranking),
  );
  const replay = score && await replayOf(score.id);
  return replay && { score, replay };
}

/** The game that was finished last. */
export async function latestMode(): Promise<Mode | undefined> {
  const newest = await readOr(
    [],
    (db) => Promise.all(MODES.map((mode) => db.getFromIndex("scores", "history", keysOf(mode)))),
  );
  const scores = [...unsaved.values(), ...newest].flatMap((kept) => kept?.score ?? []);
  return scores.sort((a, b) => ageOf(a) - ageOf(b))[0]?.mode;
}

/** The player's games that one is measured against: those of its day's challenge, or of its ranking. */
export async function comparableScores(
  game: Pick<Score, "mode" | "options" | "revision" | "daily">,
): Promise<Score[]> {
  return game.daily
    ? (await historyOf(game.mode)).filter(({ daily }) => daily === game.daily)
    : (await leadersOf(game.mode)).filter((other) => rankingOf(other) === rankingOf(game));
}

/** This device's best game in one day's challenge. */
export async function bestOfDay(date: string): Promise<Score | undefined> {
  const history = await historyOf(dailyChallenge(date).mode);
  return topTen(history.filter(({ daily }) => daily === date))[0];
}
