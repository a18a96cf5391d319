import { Buffer } from "node:buffer";
import { randomInt } from "node:crypto";
import { MAX_SEED } from "../../engine/setup.ts";
import type { RoomPhase } from "../../rooms/protocol.ts";
import { Refusal } from "../refusal.ts";
import { FREE, type Share } from "./budget.ts";
import { chooseGame, type ChosenGame } from "./chosen_game.ts";
import { textBytesOf } from "./cost.ts";
import { KIB } from "./limits.ts";
import { PartyRound } from "./party_round.ts";
import { startRace } from "./race_round.ts";
import type { LiveRound, RoundParts } from "./round.ts";

/** A full room's players and bans. */
const ROOM_BYTES = 128 * KIB;
/** A level is kept as text, as the core's bytes and in a message. */
const LEVEL_COPIES = 3;

type Parts = Omit<RoundParts, "number" | "seed" | "game" | "share" | "onOver"> & {
  /** Whose part of the budget the room uses. */
  readonly client: string;
  /** The phase or the game has changed. */
  onChange(): void;
};

/** What a room plays, round after round. */
export class Rounds {
  phase: RoomPhase = "lobby";
  started = 0;
  game: ChosenGame;
  live: LiveRound | undefined;
  /** Of the last finished round of Party, as JSON. */
  replay: Uint8Array<ArrayBuffer> | undefined;
  readonly #parts: Parts;
  readonly #shares: Record<"room" | "round" | "replay", Share>;
  /** Choices and starts take time, and happen in the order in which they were asked for. */
  #lastChange: Promise<unknown> = Promise.resolve();
  #isClosed = false;

  constructor(parts: Parts, game: ChosenGame) {
    const share = (): Share => parts.budget.shareFor(parts.client);
    this.#parts = parts;
    this.#shares = { room: share(), round: share(), replay: share() };
    this.game = this.#keep(game);
  }

  choose(given: unknown): Promise<void> {
    return this.#betweenRounds(async () => {
      const game = await chooseGame(given, this.#parts);
      if (this.#isClosed) return;
      this.game = this.#keep(game);
      this.#enter("lobby");
    });
  }

  start(): Promise<void> {
    return this.#betweenRounds(async () => {
      const parts: RoundParts = {
        ...this.#parts,
        number: this.started + 1,
        seed: randomInt(MAX_SEED + 1),
        game: this.game,
        share: this.#shares.round,
        onOver: () => this.#finish(),
      };
      try {
        await (parts.game.played.race
          ? this.#begin(() => startRace(parts))
          : this.#startParty(parts));
      } finally {
        if (!this.live) parts.share.hold(FREE);
      }
    });
  }

  /** Ends the round as it stands. One that is still counting down counts for nothing. */
  async stop(): Promise<void> {
    await this.#lastChange;
    if (!this.live) return;
    if (performance.now() >= this.live.startAtMs) return this.#finish();
    // Party's first step has been played, and may have scored.
    this.#parts.roster.clearScores(this.#closeRound().contenders);
    this.#enter("lobby");
  }

  close(): void {
    this.#isClosed = true;
    if (this.live) this.#closeRound();
    for (const share of Object.values(this.#shares)) share.hold(FREE);
  }

  #betweenRounds(change: () => Promise<void>): Promise<void> {
    const changed = this.#lastChange.then(() => {
      if (this.live) throw new Refusal("round-running", "a round is under way; stop it first");
      if (!this.#isClosed) return change();
    });
    this.#lastChange = changed.catch(() => {});
    return changed;
  }

  #keep(game: ChosenGame): ChosenGame {
    this.#shares.room.hold({
      ...FREE,
      bytes: ROOM_BYTES + LEVEL_COPIES * textBytesOf(game.played),
    });
    return game;
  }

  async #startParty(parts: RoundParts): Promise<void> {
    parts.share.hold(parts.game.cost);
    const game = await parts.game.open();
    await parts.scheduler.inTurns(game.restarting(parts.seed));
    if (this.#isClosed) game.close();
    else this.#begin(() => new PartyRound(parts, game));
  }

  #begin(startRound: () => LiveRound): void {
    const { roster, present } = this.#parts;
    const before = new Map(roster.all.map((player) => [player, player.result]));
    for (const player of roster.all) player.result = { score: 0 };
    try {
      this.live = startRound();
    } catch (error) {
      for (const [player, result] of before) player.result = result;
      throw error;
    }
    for (const player of roster.all) roster.noteChange(player);
    this.started++;
    this.#enter("playing");
    for (const connection of present.keys()) this.live.sendTo(connection);
  }

  #closeRound(): ReturnType<LiveRound["close"]> {
    const outcome = this.live!.close();
    this.live = undefined;
    this.#shares.round.hold(FREE);
    return outcome;
  }

  #finish(): void {
    const { contenders, replay } = this.#closeRound();
    this.#parts.roster.awardPoints(contenders);
    if (replay) {
      this.replay = Buffer.from(`${JSON.stringify(replay)}\n`);
      // The round held more than this, so it fits.
      this.#shares.replay.hold({ ...FREE, bytes: this.replay.length });
    }
    this.#enter("over");
  }

  #enter(phase: RoomPhase): void {
    this.phase = phase;
    this.#parts.onChange();
  }
}
