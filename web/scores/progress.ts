import { clockTimeOf } from "./clock_time.ts";
import { isUnaided, type Score } from "./ranking.ts";

/** One game, or several in a row. */
export interface ProgressPoint {
  readonly mean: number;
  /** The best of these games and all before them. */
  readonly best: number;
}

export interface Progress {
  readonly points: readonly ProgressPoint[];
  readonly games: number;
  /** The times of the first game and the last, from `clockTimeOf`. */
  readonly from: string;
  readonly to: string;
}

/**
 * How a history, given newest first, went from its oldest game on, in at most `maxPoints` points.
 * Practice and games with no date are left out. Fewer than two games show no progress.
 */
export function progressOf(history: readonly Score[], maxPoints: number): Progress | undefined {
  const games = history
    .filter((game) => game.playedAtMs !== undefined && isUnaided(game))
    .reverse();
  if (games.length < 2) return undefined;
  const count = Math.min(maxPoints, games.length);
  const startOf = (place: number): number => Math.floor(place * games.length / count);
  let best = -Infinity;
  const points = Array.from({ length: count }, (_, place) => {
    const run = games.slice(startOf(place), startOf(place + 1));
    let sum = 0;
    for (const { score } of run) {
      sum += score;
      best = Math.max(best, score);
    }
    return { mean: sum / run.length, best };
  });
  const [from, to] = [clockTimeOf(games[0])!, clockTimeOf(games[games.length - 1])!];
  return { points, games: games.length, from, to };
}

/** The smallest of 1, 2, 4, 6, 8 or 10 times a power of ten that reaches `value`: a round end for an axis. */
export function roundUp(value: number): number {
  if (value <= 0) return 0;
  const unit = 10 ** Math.floor(Math.log10(value));
  return unit * [1, 2, 4, 6, 8, 10].find((times) => times * unit >= value)!;
}
