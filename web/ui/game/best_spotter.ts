/** Spots the two moments of a new best in one round: passing the old one, and ending above it. */
export class BestSpotter {
  #score: number;
  #passed = false;
  #ended: boolean;

  constructor(score: number, over: boolean) {
    this.#score = score;
    this.#ended = over;
  }

  /** `best` is 0 before a first score, and undefined if this round cannot be ranked. */
  update(score: number, over: boolean, best: number | undefined): "passed" | "set" | undefined {
    const [before, ended] = [this.#score, this.#ended];
    this.#score = score;
    this.#ended = over;
    if (best === undefined || score <= best || ended) return undefined;
    if (over) return "set";
    if (this.#passed || best === 0 || before > best) return undefined;
    this.#passed = true;
    return "passed";
  }
}
