import { type Direction, type Heading, HEADINGS, type InputName } from "./binding/inputs.ts";
import type { Scene } from "./binding/scene.ts";
import type { InputPolicy } from "./binding/spec.ts";
import { catalog } from "./catalog.ts";
import type { Game } from "./game.ts";

const MAX_WAITING_TURNS = 2;

/** What holding a key or a finger down does in a game. */
export type HoldAction = "thrust" | "boost";

/** Turns presses and holds into one input a step, by the game's policy. */
export class Controls {
  readonly policy: InputPolicy;
  readonly holdAction: HoldAction | undefined;
  readonly #game: Game;
  readonly #scene: Scene;
  readonly #turns: Heading[] = [];
  readonly #holders = new Set<string>();
  /** A hold that began since the last step counts for the next, however brief. */
  #tapped = false;
  /** Turns held down since some time in a pause, by their holders. */
  readonly #heldTurns = new Map<string, Direction>();
  /** True from a pause until the next press or step: the turns that wait are from before it. */
  #turnsAreStale = false;

  constructor(game: Game, seat = 0) {
    const { policy, inputs } = catalog[game.mode];
    this.#game = game;
    this.#scene = game.sceneOf(seat);
    this.policy = policy;
    if (policy === "held") this.holdAction = "thrust";
    else if (inputs.includes("none+boost")) this.holdAction = "boost";
  }

  get steers(): boolean {
    return this.policy !== "held";
  }

  get holding(): boolean {
    return this.#holders.size > 0;
  }

  /** The turn that the next step will make. */
  get nextTurn(): Heading | undefined {
    return this.#turns[0];
  }

  /** The heading once every waiting turn is made. */
  get finalHeading(): Heading {
    return this.#turns.at(-1) ?? HEADINGS[this.#scene.way];
  }

  /** Returns true if the press calls for a step at once. */
  press(direction: Direction): boolean {
    if (this.#turnsAreStale) this.#dropStaleTurns(direction);
    const before = this.finalHeading;
    const after = this.#game.headingAfter(direction, before);
    if (after !== before && this.#turns.length < MAX_WAITING_TURNS) this.#turns.push(after);
    return this.policy === "instant" && (after !== before || direction === before);
  }

  /** `holder` names the key or finger, so that letting go of one of two does not release. */
  hold(holder: string): void {
    this.#holders.add(holder);
    this.#tapped = true;
  }

  /** A turn held in a pause. It counts if it is still held when the pause ends. */
  holdTurn(holder: string, direction: Direction): void {
    this.#heldTurns.set(holder, direction);
  }

  /** At the end of a pause. A turn pressed during the countdown is newer, and wins. */
  pressHeldTurns(): void {
    if (this.#turnsAreStale) this.#heldTurns.forEach((direction) => this.press(direction));
    this.#heldTurns.clear();
  }

  release(holder: string): void {
    this.#holders.delete(holder);
    this.#heldTurns.delete(holder);
  }

  forgetTap(): void {
    this.#tapped = false;
  }

  /** Lets go of everything, since a release may never come. */
  pause(): void {
    this.#holders.clear();
    this.#heldTurns.clear();
    this.#turnsAreStale = true;
    this.forgetTap();
  }

  forgetTurns(): void {
    this.#turns.length = 0;
  }

  clear(): void {
    this.pause();
    this.forgetTurns();
  }

  /** The input of the step about to be played. */
  take(): InputName {
    const held = this.holding || this.#tapped;
    this.#tapped = this.#turnsAreStale = false;
    const turn = this.#turns.shift() ?? "none";
    if (!held || !this.holdAction) return turn;
    return this.holdAction === "thrust" ? "thrust" : `${turn}+boost`;
  }

  /** The first press after a pause is the first turn, unless it only makes sense after those waiting. */
  #dropStaleTurns(direction: Direction): void {
    const heading = HEADINGS[this.#scene.way];
    const isReversal = direction !== heading &&
      this.#game.headingAfter(direction, heading) === heading;
    if (!isReversal) this.#turns.length = 0;
    this.#turnsAreStale = false;
  }
}
