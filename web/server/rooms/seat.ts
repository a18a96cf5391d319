import { HEADINGS, INPUT_CODES } from "../../engine/binding/inputs.ts";
import { guessNext } from "../../rooms/step_frames.ts";
import type { Player } from "./roster.ts";

const { none, join, leave } = INPUT_CODES;

/** Unlike a diagonal, a heading does nothing the second time. */
const HEADING_CODES = HEADINGS.flatMap((way) => [INPUT_CODES[way], INPUT_CODES[`${way}+boost`]]);

/** What is guessed to follow each code. */
const GUESS_AFTER = Uint8Array.from({ length: 256 }, (_, code) => code);
guessNext(GUESS_AFTER);

/** One seat of Party: whose it is, and the inputs that wait for their steps. */
export class Seat {
  player: Player | undefined;
  /** Whether anyone has had it in this round. */
  isUsed = false;
  /** A game begins with every seat taken. */
  #isOnBoard = true;
  #waiting: { step: number; code: number }[] = [];
  #lastCode = none;

  constructor(readonly number: number) {}

  /** Queues an input for `step`, or the first free one from `nextStep`. False if that is past `lastStep`. */
  queue(code: number, step: number, nextStep: number, lastStep: number): boolean {
    const last = this.#waiting.at(-1);
    // These change nothing, and would hold up the turns behind them for good if a bot sent one each step.
    if (code === GUESS_AFTER[last?.code ?? this.#lastCode]) return true;
    if (last && code === last.code && step <= last.step && HEADING_CODES.includes(code)) {
      return true;
    }
    const freeStep = Math.max(step, nextStep, last ? last.step + 1 : 0);
    if (freeStep <= lastStep) this.#waiting.push({ step: freeStep, code });
    return freeStep <= lastStep;
  }

  /** Drops the inputs of a connection that has ended, and lets go of its boost. */
  letGo(): void {
    this.#waiting = [];
    this.#lastCode = none;
  }

  /** The input for a step. A player who was last heard before `keptSinceMs` leaves the board. */
  take(step: number, keptSinceMs: number): number {
    const { player } = this;
    const isTaken = !!player && (!!player.connection || player.lostAtMs > keptSinceMs);
    if (isTaken !== this.#isOnBoard) {
      this.#isOnBoard = isTaken;
      return isTaken ? join : leave;
    }
    const due = this.#waiting[0]?.step <= step ? this.#waiting.shift() : undefined;
    return this.#lastCode = due?.code ?? GUESS_AFTER[this.#lastCode];
  }
}
