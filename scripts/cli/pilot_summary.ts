import type { Game } from "../../web/engine/game.ts";
import { grouped } from "./progress.ts";

export type Result = Pick<Game, "seed" | "steps" | "score" | "status" | "cause"> & {
  /** Of a won race against the clock. */
  readonly timeMs?: number;
};

const OUTCOMES: Record<Result["status"], string> = { won: "won", lost: "lost", running: "stopped" };

export function describeResult({ seed, steps, score, status, cause, timeMs }: Result): string {
  const time = timeMs === undefined ? "" : ` and ${(timeMs / 1000).toFixed(3)} s`;
  const outcome = OUTCOMES[status] + (cause ? ` (${cause})` : "");
  return `seed ${seed}: ${outcome} after ${grouped(steps)} steps${time}, score ${grouped(score)}`;
}

function describeSpread(values: number[]): string {
  const sorted = Float64Array.from(values).sort();
  const mean = sorted.reduce((sum, value) => sum + value) / sorted.length;
  return `mean ${grouped(mean)} (${grouped(sorted[0])} to ${grouped(sorted.at(-1)!)})`;
}

/** The totals of one game or more. */
export function summarise(results: Result[], tookMs: number): string {
  const outcomes = Object.entries(OUTCOMES).flatMap(([status, word]) => {
    const count = results.filter((result) => result.status === status).length;
    return count > 0 ? `${grouped(count)} ${word}` : [];
  });
  const totals = `in ${(tookMs / 1000).toFixed(1)} s: ${outcomes.join(", ")}`;
  if (results.length === 1) return `1 game ${totals}`;
  return `${grouped(results.length)} games ${totals}\n` +
    `steps: ${describeSpread(results.map(({ steps }) => steps))}\n` +
    `score: ${describeSpread(results.map(({ score }) => score))}`;
}
