import { times } from "./budget.ts";
import { checkFits } from "./chosen_game.ts";
import type { Connection } from "./connection.ts";
import { LeaderFeed } from "./leader_feed.ts";
import type { MessageOf } from "./messages.ts";
import { Racer } from "./racer.ts";
import { asRoomError, RoomError } from "./room_error.ts";
import type { Player } from "./roster.ts";
import { headOf, type LiveRound, type RoundParts } from "./round.ts";
import { SLICE_MS } from "./scheduler.ts";

/** Watchers get the leader's inputs at each beat, and everyone gets the scores at some. */
const BEAT_MS = 100;
const BEATS_PER_SCORES = 4;

/** A race of one try ends when all have finished, but for those who have been away this long. */
const AWAITED_MS = 20_000;

/** Starts the countdown. Throws unless there is room for a game for everyone who is here. */
export function startRace(parts: RoundParts): LiveRound {
  const { game, roster, budget, share } = parts;
  checkFits(game, roster.connected.length, budget);
  share.hold(times(game.cost, roster.connected.length));
  return new RaceRound(parts);
}

/** Everyone plays a game of their own, which the server plays too as their inputs arrive. */
class RaceRound implements LiveRound {
  readonly number: number;
  readonly startAtMs: number;
  readonly #parts: RoundParts;
  readonly #endAtMs: number;
  readonly #isOneTry: boolean;
  readonly #racers = new Map<Player, Racer>();
  /** Those with work to do, in the order of their turns. */
  readonly #busy = new Set<Player>();
  readonly #feed: LeaderFeed;
  #isWorking = false;
  #cancelBeat!: () => void;

  constructor(parts: RoundParts) {
    const { seconds, tries } = parts.game.played.race!;
    this.#parts = parts;
    this.number = parts.number;
    this.startAtMs = performance.now() + parts.limits.countdownMs;
    this.#endAtMs = this.startAtMs + 1000 * seconds;
    this.#isOneTry = tries === "one";
    this.#feed = new LeaderFeed(this.number, this.#racers);
    for (const player of parts.roster.connected) this.enter(player);
    this.#awaitBeat(1);
  }

  enter(player: Player): void {
    // What is still waiting may be of a game that a reloaded page no longer has.
    if (this.#racers.has(player)) return this.#racers.get(player)!.dropWaiting();
    const { game, seed, share, limits, budget } = this.#parts;
    if (this.#racers.size >= budget.howMany(game.cost)) {
      throw new RoomError("busy", "this round has no room for another game; wait for the next");
    }
    share.hold(times(game.cost, this.#racers.size + 1));
    const racer = new Racer({
      mode: game.played.mode,
      seed,
      startAtMs: Math.max(this.startAtMs, performance.now()),
      endAtMs: this.#endAtMs,
      slackMs: limits.raceSlackMs,
    });
    this.#racers.set(player, racer);
    this.#giveTurns(player);
  }

  /** Their game waits as it is, while the race's time runs on. */
  lose(): void {}

  forget(player: Player): void {
    const racer = this.#racers.get(player);
    if (!racer) return;
    this.#racers.delete(player);
    this.#busy.delete(player);
    this.#feed.forget(racer);
    racer.close();
    this.#parts.share.hold(times(this.#parts.game.cost, this.#racers.size));
  }

  take(player: Player, message: MessageOf<"input" | "played">): void {
    if (message.type !== "played") throw new RoomError("bad-message", "a race takes only `played`");
    if (this.#isOneTry && message.try > 1) {
      throw new RoomError("bad-message", "this race has one try");
    }
    const nowMs = performance.now();
    const racer = this.#racers.get(player);
    if (!racer || nowMs > this.#endAtMs + this.#parts.limits.raceSlackMs) return;
    racer.queue(message, nowMs);
    this.#giveTurns(player);
  }

  sendTo(connection: Connection): void {
    const player = this.#parts.present.get(connection);
    const racer = player && this.#racers.get(player);
    const round = {
      ...headOf(this.#parts, this.startAtMs),
      played: racer?.replay(),
      try: racer?.try,
    };
    connection.send({ type: "round", round }, this.#parts.game.level);
    this.#feed.startOver(connection);
  }

  readScores(): void {
    for (const [player, racer] of this.#racers) {
      const score = Number.isFinite(racer.score) ? racer.score : 0;
      const finished = this.#isOneTry ? !racer.isRunning : undefined;
      if (score === player.result.score && finished === player.result.finished) continue;
      player.result = { score, finished };
      this.#parts.roster.noteChange(player);
    }
  }

  close(): { contenders: Player[] } {
    this.#cancelBeat();
    this.readScores();
    const contenders = [...this.#racers].filter(([, racer]) => Number.isFinite(racer.score));
    for (const player of this.#racers.keys()) this.forget(player);
    return { contenders: contenders.map(([player]) => player) };
  }

  async #giveTurns(player: Player): Promise<void> {
    this.#busy.add(player);
    if (this.#isWorking) return;
    this.#isWorking = true;
    while (this.#busy.size > 0) {
      await this.#parts.scheduler.turn();
      const endMs = performance.now() + SLICE_MS;
      // One who is added again comes round again, after the others.
      for (const next of this.#busy) {
        const racer = this.#racers.get(next)!;
        try {
          if (racer.hasGame) this.#work(next, racer);
          else await this.#openFor(next, racer);
        } catch (error) {
          this.#refuse(next, racer, error);
        }
        if (this.#busy.delete(next) && racer.hasWork) this.#busy.add(next);
        if (performance.now() >= endMs) break;
      }
    }
    this.#isWorking = false;
  }

  async #openFor(player: Player, racer: Racer): Promise<void> {
    const game = await this.#parts.game.open();
    if (this.#racers.has(player)) racer.takeGame(game);
    else game.close();
  }

  #work(player: Player, racer: Racer): void {
    if (!racer.hasWork || racer.work()) return;
    racer.dropWaiting();
    if (player.connection) this.#parts.catchUp(player.connection);
  }

  /** The page is told how far its game counts. */
  #refuse(player: Player, racer: Racer, error: unknown): void {
    const refusal = asRoomError(error);
    if (!refusal) this.#parts.scheduler.onFault(error);
    if (!refusal || !racer.hasGame) this.forget(player);
    racer.dropWaiting();
    if (!player.connection) return;
    player.connection.refuse(
      refusal ?? new RoomError("busy", "the server failed; its log says why"),
    );
    this.#parts.catchUp(player.connection);
  }

  #awaitBeat(beat: number): void {
    const { scheduler, present, onOver } = this.#parts;
    this.#cancelBeat = scheduler.at(this.startAtMs + beat * BEAT_MS, () => {
      this.#feed.send([...present].flatMap(([connection, player]) => player ? [] : connection));
      if (beat % BEATS_PER_SCORES === 0) this.readScores();
      if (this.#isOver()) onOver();
      else this.#awaitBeat(beat + 1);
    });
  }

  #isOver(): boolean {
    const nowMs = performance.now();
    const { raceSlackMs, raceBacklogMs } = this.#parts.limits;
    const overtimeMs = nowMs - this.#endAtMs - raceSlackMs;
    // Each new try builds a board, so one racer could queue minutes of work.
    if (overtimeMs > 0) return this.#busy.size === 0 || overtimeMs > raceBacklogMs;
    if (!this.#isOneTry) return false;
    const awaited = [...this.#racers].filter(([{ connection, lostAtMs }, racer]) =>
      connection || !racer.isRunning || nowMs - lostAtMs < AWAITED_MS
    );
    return awaited.length > 0 && awaited.every(([, racer]) => !racer.isRunning);
  }
}
