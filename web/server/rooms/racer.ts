import { CoilError } from "../../engine/binding/errors.ts";
import { catalog, type Mode } from "../../engine/catalog.ts";
import type { Game } from "../../engine/game.ts";
import { type Replay, SYMBOLS } from "../../engine/replay/format.ts";
import { RunReader } from "../../engine/replay/runs.ts";
import type { Work } from "../../engine/slices.ts";
import { MAX_MESSAGE_BYTES } from "./limits.ts";
import type { MessageOf } from "./messages.ts";
import { RoomError } from "./room_error.ts";

/** Where a key brings a step forward, as in Classic: nobody keeps up more than 40 presses a second. */
const QUICKEST_PRESS_MS = 25;

const MOST_WAITING_CHARACTERS = 4 * MAX_MESSAGE_BYTES;
/** What a waiting message costs besides its text. */
const PIECE_CHARACTERS = 256;

const SYMBOL_OF = new Map(Object.entries(SYMBOLS).map(([symbol, input]) => [input, symbol]));

export interface RacerRules {
  readonly mode: Mode;
  readonly seed: number;
  /** When this player's time began, and when everyone's ends. */
  readonly startAtMs: number;
  readonly endAtMs: number;
  readonly slackMs: number;
}

/** A message's inputs, as far as they have been played. */
interface Piece {
  readonly try: number;
  readonly arrivedAtMs: number;
  readonly runs: RunReader;
  readonly size: number;
  /** The step that its next input follows. */
  step: number;
}

/** The server's own copy of one player's game in a race. */
export class Racer {
  try = 1;
  /** The inputs played since this was last set to a text, as in a replay. */
  fresh: string | undefined;
  #game: Game | undefined;
  readonly #rules: RacerRules;
  #building: Work | undefined;
  #waiting: Piece[] = [];
  #waitingSize = 0;
  /** The least real time that all their tries can have taken. */
  #spentMs = 0;
  #bestBefore = -Infinity;

  constructor(rules: RacerRules) {
    this.#rules = rules;
  }

  /** Until it has one, inputs wait. */
  get hasGame(): boolean {
    return !!this.#game;
  }

  /** Of the present try. */
  get steps(): number {
    return this.#building ? 0 : this.#game?.steps ?? 0;
  }

  get isRunning(): boolean {
    return this.steps === 0 || this.#game!.status === "running";
  }

  /** The best of their tries, each as it ended or stands. Before their first step it is -Infinity. */
  get score(): number {
    return Math.max(this.#bestBefore, this.steps > 0 ? this.#game!.score : -Infinity);
  }

  get hasWork(): boolean {
    return !this.#game || !!this.#building || this.#waiting.length > 0;
  }

  replay(): Replay | undefined {
    if (this.steps > 0) return this.#game!.replay({ player: "person", marks: ["chosen-seed"] });
  }

  takeGame(game: Game): void {
    this.#game = game;
    this.#building = game.restarting(this.#rules.seed);
  }

  queue({ try: number, from, inputs }: MessageOf<"played">, arrivedAtMs: number): void {
    const size = inputs.length + PIECE_CHARACTERS;
    if (this.#waitingSize + size > MOST_WAITING_CHARACTERS) {
      throw new RoomError("too-fast", "inputs come faster than the server can play them");
    }
    const runs = new RunReader(inputs, catalog[this.#rules.mode].inputs);
    this.#waiting.push({ try: number, arrivedAtMs, runs, size, step: from });
    this.#waitingSize += size;
  }

  dropWaiting(): void {
    this.#waiting = [];
    this.#waitingSize = 0;
  }

  /** Does a little of its work. Returns false if the page has left out steps, and must be told where it is. */
  work(): boolean {
    if (this.#building) {
      if (this.#building.next().done) this.#building = undefined;
      return true;
    }
    const [piece] = this.#waiting;
    if (piece.try > this.try) this.#beginTry(piece.try);
    else if (piece.try === this.try && piece.step > this.steps) return false;
    else if (piece.try < this.try || !this.#playStep(piece)) {
      this.#waitingSize -= this.#waiting.shift()!.size;
    }
    return true;
  }

  close(): void {
    this.#game?.close();
  }

  #beginTry(number: number): void {
    this.#bestBefore = this.score;
    this.try = number;
    this.fresh = undefined;
    if (this.steps > 0) this.#building = this.#game!.restarting(this.#rules.seed);
  }

  /** False if the piece has no more to play. */
  #playStep(piece: Piece): boolean {
    const { runs } = piece;
    const game = this.#game!;
    if (game.status !== "running" || (runs.count === 0 && !nextRun(runs))) return false;
    // A page that has been cut off sends again what it cannot know to have arrived.
    const known = Math.min(runs.count, game.steps - piece.step);
    runs.count -= known || 1;
    piece.step += known || 1;
    if (known > 0) return true;

    const { startAtMs, endAtMs, slackMs } = this.#rules;
    const isInstant = catalog[game.mode].policy === "instant";
    const spentMs = this.#spentMs +
      Math.min(game.intervalMs, isInstant ? QUICKEST_PRESS_MS : Infinity);
    if (startAtMs + spentMs > piece.arrivedAtMs + slackMs) {
      throw new RoomError("too-fast", "these inputs run faster than real time allows");
    }
    if (startAtMs + spentMs > endAtMs) return false;
    this.#spentMs = spentMs;
    game.step(runs.input);
    if (this.fresh !== undefined) this.fresh += SYMBOL_OF.get(runs.input);
    return true;
  }
}

function nextRun(runs: RunReader): boolean {
  try {
    return runs.next();
  } catch (error) {
    throw error instanceof CoilError ? new RoomError("bad-message", error.message) : error;
  }
}
