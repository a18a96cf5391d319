import type { ServerClock } from "./server_clock.ts";

/** An input is sent in the first frame after its step is due. */
const LEAST_MARGIN_MS = 25;
const MOST_MARGIN_MS = 100;
/** The margin rests where one input in 200 is late. */
const RISE_MS = 10;
const FALL_MS = 0.05;
/** To reach another lead the game runs up to this much faster or slower, which nobody sees. */
const DRIFT = 0.08;
/** Drifting further would take too long. */
const JUMP_MS = 300;

/** How far a page runs ahead of the server: by its delay, its jitter and a margin that late inputs widen. */
export class Lead {
  #marginMs = LEAST_MARGIN_MS;
  #aheadMs = Infinity;
  #nowMs = 0;

  /** The moment, on the server's clock, that the page shows at `nowMs`. It never goes back but by a jump. */
  serverTimeAt(nowMs: number, clock: ServerClock): number {
    const gapMs = clock.deliveryMs + this.#marginMs - this.#aheadMs;
    const mostMs = DRIFT * Math.max(0, nowMs - this.#nowMs);
    if (Math.abs(gapMs) > JUMP_MS) this.#aheadMs = clock.deliveryMs + this.#marginMs;
    else this.#aheadMs += Math.max(-mostMs, Math.min(mostMs, gapMs));
    this.#nowMs = Math.max(this.#nowMs, nowMs);
    return this.#nowMs + this.#aheadMs;
  }

  noteLanding(isLate: boolean): void {
    const marginMs = this.#marginMs + (isLate ? RISE_MS : -FALL_MS);
    this.#marginMs = Math.max(LEAST_MARGIN_MS, Math.min(MOST_MARGIN_MS, marginMs));
  }
}
