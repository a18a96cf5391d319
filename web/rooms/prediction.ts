import { INPUT_CODES, type InputName } from "../engine/binding/inputs.ts";
import type { Scene } from "../engine/binding/scene.ts";
import type { Game } from "../engine/game.ts";
import { openUnstarted } from "../engine/open.ts";
import { inSlices } from "../engine/slices.ts";
import type { ConfirmedParty } from "./confirmed_party.ts";
import { Lead } from "./lead.ts";
import { SentInputs } from "./sent_inputs.ts";
import { guessNext } from "./step_frames.ts";

/** With no word from the server for longer than this, the picture waits. */
const MOST_AHEAD_MS = 1200;

/**
 * A round of Party as one seat sees it: ahead of the server, with the seat's own inputs and guesses
 * for the others'. A right guess costs nothing more. After a wrong one it copies the confirmed game
 * and plays forward again, once before the next frame.
 */
export class Prediction {
  readonly scene: Scene;
  readonly sent: SentInputs;
  /** How far the time has gone from the game's step towards the next, from 0 to 1. */
  glide = 1;
  readonly #lead = new Lead();
  readonly #mostAhead: number;
  readonly #codes: Uint8Array;
  /** Of the steps played ahead, each at its number modulo the length. */
  readonly #hashes: string[];
  /** The last step whose input has been taken. */
  #takenStep = 0;
  #isWrong = false;

  /** The confirmed game must have been opened. */
  static async open(confirmed: ConfirmedParty, seat: number): Promise<Prediction> {
    const game = await openUnstarted(confirmed.game!);
    // A start also fills tables that no copy holds.
    await inSlices(game.restarting(confirmed.round.seed));
    return new Prediction(confirmed, game, seat);
  }

  private constructor(readonly confirmed: ConfirmedParty, readonly game: Game, seat: number) {
    this.#codes = new Uint8Array(game.seats);
    this.#rewind();
    this.scene = game.sceneOf(seat);
    this.#mostAhead = Math.ceil(MOST_AHEAD_MS / game.intervalMs);
    this.#hashes = new Array(this.#mostAhead + 1).fill("");
    this.sent = new SentInputs(this.#mostAhead);
    confirmed.listeners.add({
      onStep: (codes) => this.#compare(codes[seat]),
      onJump: () => {
        this.sent.forget();
        this.#isWrong = true;
      },
    });
  }

  /** Plays the steps due by `nowMs`. `take` gives the seat's input for each, which is sent at once. */
  advanceTo(nowMs: number, take: () => InputName): void {
    const { client, round, isFollowing } = this.confirmed;
    if (!isFollowing || !client.clock.isSet) return;
    const known = this.confirmed.game!;
    const sinceStartMs = this.#lead.serverTimeAt(nowMs, client.clock) - round.startAtMs;
    const position = 1 + sinceStartMs / known.intervalMs;
    const furthest = known.steps + Math.min(this.#mostAhead, known.sceneOf(0).stepsLeft);
    if (this.#isWrong) this.#rewind();
    this.#takenStep = Math.min(Math.max(this.#takenStep, known.steps), furthest);
    this.#playOn();
    while (this.#takenStep < Math.min(Math.floor(position), furthest)) {
      this.#send(++this.#takenStep, take());
      this.#playOn();
    }
    const { steps, status } = this.game;
    const isMoving = steps > 1 && status === "running";
    this.glide = isMoving ? Math.max(0, Math.min(1, position - steps)) : 1;
  }

  close(): void {
    this.game.close();
  }

  #send(step: number, input: InputName): void {
    const { client, round, guess } = this.confirmed;
    const code = INPUT_CODES[input];
    if (code === this.sent.codeAfter(guess[this.scene.seat])) return;
    if (client.send({ type: "input", round: round.number, step, input })) this.sent.add(step, code);
  }

  #compare(ownCode: number): void {
    const { steps, hash } = this.confirmed.game!;
    const fate = this.sent.confirm(steps, ownCode);
    if (fate === "on-time" || fate === "late") this.#lead.noteLanding(fate === "late");
    this.#isWrong ||= fate === "overdue" || steps > this.game.steps ||
      hash !== this.#hashes[steps % this.#hashes.length];
  }

  #rewind(): void {
    this.game.copyFrom(this.confirmed.game!);
    this.#codes.set(this.confirmed.guess);
    this.#isWrong = !this.confirmed.isFollowing;
  }

  #playOn(): void {
    const { game, scene } = this;
    const codes = this.#codes;
    while (game.steps < this.#takenStep) {
      const step = game.steps + 1;
      codes[scene.seat] = this.sent.codeAt(step) ?? codes[scene.seat];
      game.stepAll(codes);
      guessNext(codes);
      this.#hashes[step % this.#hashes.length] = game.hash;
    }
  }
}
