// A simulated player of Trials, whose keys go through the page's own queue of turns.

import { Controls } from "../../../web/engine/controls.ts";
import type { Game, Heading } from "../../../web/engine/mod.ts";
import type { Dice } from "../random.ts";
import type { Mind, Route } from "./route.ts";

const SIGHT_DELAY_MS = 200;
/** Two presses are at least this far apart. */
const FINGER_GAP_MS = 70;
/** No press is earlier than this many times the usual error. */
const WORST_ERROR = 4;

export interface Manner {
  /** The standard deviation of a press from the middle of the wait that it is meant for. */
  readonly errorMs: number;
  /** It boosts until its next turn is about this near. With `Infinity` it never does. */
  readonly brakingMs: number;
}

interface Key {
  readonly turn: Heading;
  /** The step that it is meant for. */
  readonly step: number;
  /** When it goes down, on the clock of its route. */
  readonly atMs: number;
}

/** The keys for a route, each mistimed. Its clock starts with the route, and knows nothing of boost. */
class Fingers {
  readonly #keys: Key[] = [];
  #lastKey: Key | undefined;
  #nowMs = 0;
  /** The next step to be read, and when its wait begins. */
  #aheadStep: number;
  #aheadMs = 0;

  constructor(
    private readonly route: Route,
    firstStep: number,
    private readonly manner: Manner,
    private readonly dice: Dice,
  ) {
    this.#aheadStep = firstStep;
  }

  /** Until the next key that is to go down. */
  get idleMs(): number {
    return (this.#keys[0]?.atMs ?? Infinity) - this.#nowMs;
  }

  /** The keys that go down in the wait before a step. */
  keysBefore(step: number, usualWaitMs: number): Key[] {
    const { errorMs, brakingMs } = this.manner;
    this.#nowMs += this.route(step)?.waitMs ?? usualWaitMs;
    this.#readUntil(this.#nowMs + WORST_ERROR * errorMs + (brakingMs < Infinity ? brakingMs : 0));
    const due = this.#keys.findIndex(({ atMs }) => atMs > this.#nowMs);
    return this.#keys.splice(0, due < 0 ? this.#keys.length : due);
  }

  #readUntil(untilMs: number): void {
    for (let next; this.#aheadMs < untilMs && (next = this.route(this.#aheadStep));) {
      if (next.turn) this.#keys.push(this.#lastKey = this.#aim(next.turn, next.waitMs));
      this.#aheadMs += next.waitMs;
      this.#aheadStep++;
    }
  }

  /** The second of two turns in a row follows the first at once, and waits in the queue. */
  #aim(turn: Heading, waitMs: number): Key {
    const [step, last] = [this.#aheadStep, this.#lastKey];
    const errorMs = this.manner.errorMs * this.dice.normal();
    const soonestMs = (last?.atMs ?? -Infinity) + FINGER_GAP_MS;
    if (last?.step === step - 1) return { turn, step, atMs: soonestMs + Math.abs(errorMs) / 2 };
    return { turn, step, atMs: Math.max(soonestMs, this.#aheadMs + waitMs / 2 + errorMs) };
  }
}

/**
 * Plays a game from its start to its end. After a slip the keys go on as they were meant until the
 * player has seen it. It then takes a new route from where it has got to.
 */
export function playTrial(game: Game<"trial">, mind: Mind, manner: Manner, dice: Dice): void {
  const controls = new Controls(game);
  let route = mind.practised;
  let fingers = new Fingers(route, 0, manner, dice);
  let sinceSlipMs: number | undefined;
  let brakingMs = manner.brakingMs;
  while (game.status === "running") {
    const { steps, intervalMs } = game;
    if (sinceSlipMs !== undefined && sinceSlipMs + intervalMs / 2 >= SIGHT_DELAY_MS) {
      controls.clear();
      route = mind.rethink(game);
      fingers = new Fingers(route, steps, manner, dice);
      sinceSlipMs = undefined;
    }
    for (const { turn } of fingers.keysBefore(steps, intervalMs)) {
      controls.press(turn);
      brakingMs = manner.brakingMs - manner.errorMs * Math.abs(dice.normal());
    }
    if (fingers.idleMs > brakingMs) controls.hold("boost");
    else controls.release("boost");
    if (sinceSlipMs !== undefined) sinceSlipMs += intervalMs;
    else if (!route(steps) || controls.nextTurn !== route(steps)!.turn) sinceSlipMs = 0;
    game.step(controls.take());
  }
}
