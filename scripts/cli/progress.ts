const BAR_CELLS = 24;
const ERASE_LINE = "\r\x1b[K";

const encoder = new TextEncoder();

export function grouped(value: number): string {
  return Math.round(value).toLocaleString("en");
}

/** One line of progress, no wider than `columns`. */
export function progressLine(fraction: number, text: string, columns: number): string {
  const bar = "█".repeat(Math.floor(fraction * BAR_CELLS)).padEnd(BAR_CELLS, "░");
  const percent = String(Math.floor(100 * fraction)).padStart(3);
  return `${bar} ${percent}%  ${text}`.slice(0, columns - 1);
}

/** A bar on standard error for a run of games. Where that is not a terminal, it writes nothing. */
export class Progress {
  readonly #isShown = Deno.stderr.isTerminal();

  constructor(readonly games: number) {}

  /** `fraction` is how far the present game has come, from 0 to 1. */
  show(gamesDone: number, fraction: number, text: string): void {
    if (!this.#isShown) return;
    const which = this.games > 1 ? `game ${gamesDone + 1} of ${this.games}, ` : "";
    // A terminal that does not know its size reports 0.
    const columns = Deno.consoleSize().columns || 80;
    this.#rewrite(progressLine((gamesDone + fraction) / this.games, which + text, columns));
  }

  hide(): void {
    if (this.#isShown) this.#rewrite("");
  }

  #rewrite(line: string): void {
    Deno.stderr.writeSync(encoder.encode(ERASE_LINE + line));
  }
}
