/** How often each thing has happened. */
export class Tally {
  readonly #counts = new Map<string, number>();

  add(name: string): void {
    this.#counts.set(name, (this.#counts.get(name) ?? 0) + 1);
  }

  /** The most frequent first. */
  toString(): string {
    return [...this.#counts].sort(([, a], [, b]) => b - a).map((pair) => pair.join(" ")).join(", ");
  }
}
