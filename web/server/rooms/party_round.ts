import { INPUT_CODES } from "../../engine/binding/inputs.ts";
import type { Game } from "../../engine/game.ts";
import type { Replay } from "../../engine/replay/format.ts";
import { guessNext, writeStepFrame } from "../../rooms/step_frames.ts";
import type { Connection } from "./connection.ts";
import { encode, type Encoded } from "./encoding.ts";
import type { MessageOf } from "./messages.ts";
import { RoomError } from "./room_error.ts";
import type { Player } from "./roster.ts";
import { headOf, type LiveRound, type RoundParts } from "./round.ts";
import { Seat } from "./seat.ts";

/** How far ahead of the server an input may be stamped. */
const MOST_LEAD_MS = 5000;

/** The server's own game of Party. It keeps the time and the order of inputs, and waits for nobody. */
export class PartyRound implements LiveRound {
  readonly number: number;
  readonly startAtMs: number;
  readonly #parts: RoundParts;
  readonly #game: Game;
  readonly #seats: Seat[];
  /** What pages guess of the next step. */
  readonly #guess: Uint8Array;
  /** The `round` message, which is the same for all who come before the next step. */
  #message: Encoded | undefined;
  #cancelStep!: () => void;

  /** Starts the countdown of a game that has been built. */
  constructor(parts: RoundParts, game: Game) {
    this.#parts = parts;
    this.#game = game;
    this.number = parts.number;
    this.startAtMs = performance.now() + parts.limits.countdownMs;
    this.#seats = Array.from({ length: game.seats }, (_, number) => new Seat(number));
    this.#guess = new Uint8Array(game.seats);
    this.#seatWaiting();
    this.#playStep();
    this.#awaitStep();
  }

  enter(player: Player): void {
    if (!this.#seatOf(player)) this.#seat(player);
  }

  lose(player: Player): void {
    this.#seatOf(player)?.letGo();
  }

  forget(player: Player): void {
    const seat = this.#seatOf(player);
    if (!seat) return;
    seat.player = undefined;
    this.#seatWaiting();
  }

  take(player: Player, message: MessageOf<"input" | "played">): void {
    if (message.type !== "input") throw new RoomError("bad-message", "Party takes only `input`");
    const next = this.#game.steps + 1;
    const last = next + Math.ceil(MOST_LEAD_MS / this.#game.intervalMs);
    const seat = this.#seatOf(player);
    if (!seat || seat.queue(INPUT_CODES[message.input], message.step, next, last)) return;
    throw new RoomError("too-fast", `an input may be at most ${MOST_LEAD_MS / 1000} s ahead`);
  }

  sendTo(connection: Connection): void {
    this.#message ??= encode({
      type: "round",
      round: {
        ...headOf(this.#parts, this.startAtMs),
        played: this.#replay(),
        boosting: [...this.#guess.keys()].filter((seat) => this.#guess[seat]),
      },
    });
    connection.write(this.#message, "text");
  }

  readScores(): void {
    const { scores } = this.#game;
    for (const { player, number } of this.#seats) {
      if (!player) continue;
      const score = scores[number] - (player.result.seatScoreBefore ?? 0);
      player.result = { ...player.result, score };
    }
  }

  close(): { contenders: Player[]; replay: Replay } {
    this.#cancelStep();
    this.readScores();
    const replay = this.#replay();
    this.#game.close();
    return { contenders: this.#seats.flatMap(({ player }) => player ?? []), replay };
  }

  #replay(): Replay {
    return this.#game.replay({ player: "person" });
  }

  #seatOf({ result: { seat } }: Player): Seat | undefined {
    return seat === undefined ? undefined : this.#seats[seat];
  }

  /** Where seats are short, those who have sat out longest come first. */
  #seatWaiting(): void {
    const waiting = this.#parts.roster.connected.filter((player) => !this.#seatOf(player));
    waiting.sort((a, b) => a.seatedInRound - b.seatedInRound).forEach((each) => this.#seat(each));
  }

  /** A seat keeps its score, so one that nobody has had is best. */
  #seat(player: Player): void {
    const free = this.#seats.filter((seat) => !seat.player);
    const seat = free.find(({ isUsed }) => !isUsed) ?? free[0];
    if (!seat) return;
    Object.assign(seat, { player, isUsed: true });
    const seatScoreBefore = this.#game.scores[seat.number];
    player.result = {
      seat: seat.number,
      score: 0,
      ...(seatScoreBefore > 0 && { seatScoreBefore }),
    };
    player.seatedInRound = this.number;
    this.#parts.roster.noteChange(player);
  }

  /** Returns the step's frame. */
  #playStep(): Uint8Array {
    const game = this.#game;
    const keptSinceMs = performance.now() - this.#parts.limits.seatKeptMs;
    const step = game.steps + 1;
    const codes = new Uint8Array(game.seats);
    for (const seat of this.#seats) codes[seat.number] = seat.take(step, keptSinceMs);
    game.stepAll(codes);
    const frame = writeStepFrame(step, game.hash, codes, this.#guess);
    this.#guess.set(codes);
    guessNext(this.#guess);
    this.#message = undefined;
    return frame;
  }

  #awaitStep(): void {
    const { scheduler, present, onOver } = this.#parts;
    const game = this.#game;
    this.#cancelStep = scheduler.at(this.startAtMs + game.steps * game.intervalMs, () => {
      const frame = [this.#playStep()];
      for (const connection of present.keys()) connection.write(frame, "binary");
      if (game.status === "running") this.#awaitStep();
      else onOver();
    });
  }
}
