import { Input } from "../../core-as/abi/input.ts";
import { catalog } from "../engine/catalog.ts";
import type { Game } from "../engine/game.ts";
import { openUnstarted } from "../engine/open.ts";
import { inputTexts, type Replay } from "../engine/replay/format.ts";
import { RunReader } from "../engine/replay/runs.ts";
import { checkSetup } from "../engine/setup.ts";
import { Batches, inSlices, type Work } from "../engine/slices.ts";
import { isSameRound, type RoomClient, type RoomEvent } from "./client.ts";
import type { Round } from "./protocol.ts";
import { guessNext, readStepFrame, shortHash } from "./step_frames.ts";

/** The server's own inputs, played from the start, give another hash: the rules here are not the server's. */
export class OtherRulesError extends Error {
  constructor() {
    super("the room plays by other rules than this program; update it");
  }
}

export interface PartyListener {
  /** The game has caught up, and follows the server step by step from here. */
  onJump?(): void;
  /** `codes` are the step's inputs, and are valid only during the call. */
  onStep?(codes: Uint8Array): void;
  /** From 0 to 1, while catching up takes long. */
  onProgress?(done: number): void;
  /** It cannot go on. */
  onError?(error: unknown): void;
}

/** Plays a replay on from wherever in it the game stands. */
function* playingOn(game: Game, replay: Replay): Work {
  const readers = inputTexts(replay).map((text) => new RunReader(text, catalog[game.mode].inputs));
  const [first, seats] = [game.steps, readers.length];
  const skipped = new Uint8Array(first);
  for (const reader of readers) reader.fill(skipped, 0, first, 1);
  const fill = (codes: Uint8Array, steps: number): void =>
    readers.forEach((reader, seat) => reader.fill(codes, seat, steps * seats, seats));
  for (const batches = new Batches(); game.steps < replay.steps && game.status === "running";) {
    batches.play(replay.steps - game.steps, (steps) => game.feed(steps, fill));
    yield (game.steps - first) / (replay.steps - first);
  }
}

/**
 * A round of Party as the server has played it. It catches up by itself when it joins late, comes
 * back or finds that its hash differs. Make it on hearing of the round, so that it misses no step.
 */
export class ConfirmedParty {
  /** Missing at first. It is whole only while `isFollowing`. */
  game: Game | undefined;
  isFollowing = false;
  /** Each seat's input in the next step, unless the server says otherwise. */
  readonly guess: Uint8Array;
  readonly listeners = new Set<PartyListener>();
  /** Whether the game stands at a step at which the server's stood too. */
  #isSound = false;
  /** What the server has told and the game has yet to play. */
  #told: Round | undefined;
  #frames: Uint8Array[] = [];
  #isCatchingUp = false;
  #isClosed = false;
  readonly #stopListening: () => void;

  constructor(readonly client: RoomClient, readonly round: Round) {
    this.guess = new Uint8Array(Number(round.game.options.players));
    this.#stopListening = client.listen((event) => this.#hear(event));
    this.#hear({ type: "round", round });
  }

  close(): void {
    this.#isClosed = true;
    this.isFollowing = false;
    this.listeners.clear();
    this.#stopListening();
    this.game?.close();
  }

  #hear(event: RoomEvent): void {
    if (!isSameRound(this.round, this.client.round)) return;
    if (event.type === "round") {
      this.#told = event.round;
      this.#frames = [];
      this.isFollowing = false;
      if (!this.#isCatchingUp) this.#catchUp();
    } else if (event.type === "step") {
      if (this.#isCatchingUp) this.#frames.push(event.frame);
      else if (this.isFollowing) this.#follow(event.frame);
    }
  }

  async #catchUp(): Promise<void> {
    this.#isCatchingUp = true;
    try {
      const { mode, options } = this.round.game;
      this.game ??= await openUnstarted(checkSetup(mode, options));
      if (this.#isClosed) return this.game.close();
      const showProgress = (done: number): void =>
        this.listeners.forEach((listener) => listener.onProgress?.(done));
      await inSlices(this.#catchingUp(this.game), showProgress);
    } catch (error) {
      this.listeners.forEach((listener) => listener.onError?.(error));
    }
  }

  /** It ends with nothing left to play, so no message can come between that and following. */
  *#catchingUp(game: Game): Work {
    while (this.#told || this.#frames.length > 0) {
      const round = this.#told;
      this.#told = undefined;
      if (round) yield* this.#reaching(game, round);
      else if (this.#play(this.#frames.shift()!)) guessNext(this.guess);
      else this.#frames = [];
      yield 1;
    }
    this.#isCatchingUp = false;
    this.isFollowing = this.#isSound;
    if (this.isFollowing) this.listeners.forEach((listener) => listener.onJump?.());
  }

  *#reaching(game: Game, { seed, played, boosting = [] }: Round): Work {
    if (this.#isSound && played) yield* playingOn(game, played);
    if (!this.#isSound || game.hash !== played?.hash) {
      yield* game.restarting(seed);
      if (played) yield* playingOn(game, played);
      if (played && game.hash !== played.hash) throw new OtherRulesError();
    }
    this.#isSound = true;
    this.guess.fill(Input.None);
    for (const seat of boosting) this.guess[seat] = Input.Boost;
  }

  #follow(frame: Uint8Array): void {
    if (!this.#play(frame)) return;
    for (const listener of this.listeners) listener.onStep?.(this.guess);
    guessNext(this.guess);
  }

  /** Returns false, and asks for the round again, if the step does not come out as the server's did. */
  #play(frame: Uint8Array): boolean {
    if (!this.#isSound) return false;
    const game = this.game!;
    const told = readStepFrame(frame, this.guess);
    game.stepAll(this.guess);
    if (game.steps === told.step && shortHash(game.hash) === told.shortHash) return true;
    this.#isSound = this.isFollowing = false;
    this.client.send({ type: "catch-up" });
    return false;
  }
}
