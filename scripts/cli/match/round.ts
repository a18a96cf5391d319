import type { InputName } from "../../../web/engine/binding/inputs.ts";
import type { Game } from "../../../web/engine/game.ts";
import { grouped } from "../progress.ts";
import { type Contestant, Fault } from "./contestant.ts";

/** A bot that is late this many steps in a row is waited for no more in that game. */
const MOST_LATE_STEPS = 10;

/** One bot in one game, with its faults counted. */
export class RefereedBot {
  readonly counts = { late: 0, wrong: 0, dead: 0 };
  #details = new Map<string, string>();
  #lateInARow = 0;

  constructor(readonly contestant: Contestant) {}

  async move(step: number): Promise<InputName> {
    if (this.counts.dead > 0) return "none";
    const answer = await this.contestant.move();
    this.#lateInARow = answer instanceof Fault && answer.kind === "late" ? this.#lateInARow + 1 : 0;
    if (!(answer instanceof Fault)) return answer;
    this.#note(answer, step);
    if (this.#lateInARow === MOST_LATE_STEPS) {
      this.#note(new Fault("dead", `it was late ${MOST_LATE_STEPS} steps in a row`), step);
    }
    return "none";
  }

  /** A line for each kind of fault that it had. */
  describe(): string[] {
    return [...this.#details].map(([kind, detail]) => {
      const count = this.counts[kind as Fault["kind"]];
      return kind === "dead"
        ? `dead from ${detail}`
        : `${kind} in ${grouped(count)} of its steps, first at ${detail}`;
    });
  }

  #note({ kind, detail }: Fault, step: number): void {
    if (this.counts[kind]++ === 0) {
      this.#details.set(kind, `step ${grouped(step)}${detail && `: ${detail}`}`);
    }
  }
}

/** Plays a game to its end. All bots think at once. `afterStep` may wait, and stops it by returning false. */
export async function playRound(
  game: Game,
  seats: readonly RefereedBot[],
  afterStep: () => Promise<boolean>,
): Promise<void> {
  const scenes = seats.map((_, seat) => game.sceneOf(seat));
  try {
    do {
      const moves = seats.map((each, seat) =>
        scenes[seat].length > 0 ? each.move(game.steps + 1) : "none" as const
      );
      game.stepAll(await Promise.all(moves));
    } while (game.status === "running" && await afterStep());
  } finally {
    await Promise.all(seats.map(({ contestant }) => contestant.finish()));
  }
}
