import type { Game } from "../../web/engine/game.ts";

const BAR_CELLS = 24;
const ERASE_LINE = "\r\x1b[K";

const encoder = new TextEncoder();

export function grouped(value: number): string {
  return Math.round(value).toLocaleString("en");
}

/**
 * How far a game has come, from 0 to 1, as far as anyone can tell. Only a board of a chosen size has
 * a known end, when the snake fills it and has a point for every cell but its first.
 */
function fractionDone({ options, score, steps }: Game, stepLimit: number): number {
  const { width, height } = options as { width?: number; height?: number };
  return Math.max(steps / stepLimit, width && height ? score / (width * height - 1) : 0);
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

  constructor(readonly games: number, readonly stepLimit: number) {}

  show(gamesDone: number, game: Game): void {
    if (!this.#isShown) return;
    const fraction = (gamesDone + fractionDone(game, this.stepLimit)) / this.games;
    const which = this.games > 1 ? `game ${gamesDone + 1} of ${this.games}, ` : "";
    const text = `${which}score ${grouped(game.score)}, step ${grouped(game.steps)}`;
    // A terminal that does not know its size reports 0.
    this.#rewrite(progressLine(fraction, text, Deno.consoleSize().columns || 80));
  }

  hide(): void {
    if (this.#isShown) this.#rewrite("");
  }

  #rewrite(line: string): void {
    Deno.stderr.writeSync(encoder.encode(ERASE_LINE + line));
  }
}
