import type { GameStatus, LossCause } from "../../web/engine/binding/scene.ts";
import { grouped } from "./pilot_progress.ts";

export interface Result {
  seed: number;
  steps: number;
  score: number;
  status: GameStatus;
  cause: LossCause | null;
}

const OUTCOMES: Record<GameStatus, string> = { won: "won", lost: "lost", running: "stopped" };

export function describeResult({ seed, steps, score, status, cause }: Result): string {
  const outcome = OUTCOMES[status] + (cause ? ` (${cause})` : "");
  return `seed ${seed}: ${outcome} after ${grouped(steps)} steps, score ${grouped(score)}`;
}

class Spread {
  #count = 0;
  #sum = 0;
  #least = Infinity;
  #most = -Infinity;

  add(value: number): void {
    this.#count++;
    this.#sum += value;
    this.#least = Math.min(this.#least, value);
    this.#most = Math.max(this.#most, value);
  }

  toString(): string {
    const range = `${grouped(this.#least)} to ${grouped(this.#most)}`;
    return `mean ${grouped(this.#sum / this.#count)} (${range})`;
  }
}

/** The totals of any number of games. */
export class Summary {
  #games = 0;
  readonly #outcomes: Record<GameStatus, number> = { won: 0, lost: 0, running: 0 };
  readonly #steps = new Spread();
  readonly #scores = new Spread();
  readonly #startMs = performance.now();

  add({ status, steps, score }: Result): void {
    this.#games++;
    this.#outcomes[status]++;
    this.#steps.add(steps);
    this.#scores.add(score);
  }

  toString(): string {
    const seconds = ((performance.now() - this.#startMs) / 1000).toFixed(1);
    const outcomes = Object.entries(this.#outcomes).filter(([, count]) => count > 0)
      .map(([status, count]) => `${grouped(count)} ${OUTCOMES[status as GameStatus]}`).join(", ");
    if (this.#games === 1) return `1 game in ${seconds} s: ${outcomes}`;
    return `${grouped(this.#games)} games in ${seconds} s: ${outcomes}\n` +
      `steps: ${this.#steps}\nscore: ${this.#scores}`;
  }
}
