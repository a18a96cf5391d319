import type { Declarations, Mark, Replay } from "../../engine/replay/format.ts";
import type { MatchSettings } from "./live.ts";

/** How one round was played, as far as its replay must declare it. */
export class Conduct {
  /** Whether any step was played below full speed. */
  practised: boolean;
  /** Whether the device caused the present pause by falling behind. It is then not counted. */
  stalled = false;
  readonly #hasChosenSeed: boolean;
  readonly #daily: string | undefined;
  #pauses: number;

  /** A round that is `resumed` goes on from what it declared. */
  constructor({ seed, daily, aided }: MatchSettings, resumed?: Replay) {
    const marks = resumed?.marks ?? [];
    this.practised = marks.includes("practice");
    this.#hasChosenSeed = daily ? !!aided || marks.includes("chosen-seed") : seed !== undefined;
    this.#daily = daily;
    this.#pauses = resumed?.pauses ?? 0;
  }

  get declarations(): Declarations {
    const marks: Mark[] = [];
    if (this.#hasChosenSeed) marks.push("chosen-seed");
    if (this.practised) marks.push("practice");
    return { player: "person", marks, daily: this.#daily, pauses: this.#pauses };
  }

  /** Counted as the board shows again, so that a pause with a reload in it is one, and a reload alone too. */
  endPause(): void {
    if (!this.stalled) this.#pauses++;
    this.stalled = false;
  }
}
