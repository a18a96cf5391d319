import { computed, type ReadonlySignal, signal } from "@preact/signals";
import type { RoomClient } from "../../../rooms/client.ts";
import { ConfirmedParty } from "../../../rooms/confirmed_party.ts";
import type { RoomPlayer, Round } from "../../../rooms/protocol.ts";
import { ranked, type Standing } from "../standings.ts";
import { LeaderInputs } from "./leader_inputs.ts";

/** Each change of the standings costs a layout. */
const STANDINGS_EVERY_MS = 500;

let lastKey = 0;

/** A round as one connection follows it. It listens from the round's first message, before any screen is up. */
export class PresentRound {
  readonly key = ++lastKey;
  readonly party: ConfirmedParty | undefined;
  /** In a race, for a watcher. */
  readonly leader: LeaderInputs | undefined;
  /** From 0 to 1 while Party catches up, if that takes long. */
  readonly progress = signal<number | undefined>(undefined);
  /** By the round's scores. In Party, only those who have a seat. */
  readonly standings: ReadonlySignal<readonly Standing[]>;
  readonly #seatScores = signal<readonly number[]>([]);
  readonly #nameBySeat: ReadonlySignal<Map<number | undefined, string>>;

  constructor(
    readonly client: RoomClient,
    readonly round: Round,
    players: ReadonlySignal<readonly RoomPlayer[]>,
    readonly onError: (error: unknown) => void,
  ) {
    if (round.game.race) this.leader = new LeaderInputs(client, round);
    else {
      this.party = new ConfirmedParty(client, round);
      this.party.listeners.add({
        onError,
        onProgress: (done) => this.progress.value = done,
        onJump: () => this.#readScores("now"),
        onStep: () => this.#readScores("when due"),
      });
    }
    this.#nameBySeat = computed(() => new Map(players.value.map(({ seat, name }) => [seat, name])));
    this.standings = computed(() =>
      ranked(this.party ? this.#withScores(players.value) : players.value, "score")
    );
  }

  /** Of Party as this page has played it. */
  get hash(): string | undefined {
    return this.party?.isFollowing ? this.party.game!.hash : undefined;
  }

  get endAtMs(): number {
    const { game: { race, options }, startAtMs } = this.round;
    return startAtMs + 1000 * (race?.seconds ?? Number(options.seconds));
  }

  /** The server's time at one of `performance.now()`'s, once that is known. */
  serverMsAt(nowMs: number): number | undefined {
    const { clock } = this.client;
    return clock.isSet ? nowMs + clock.offsetMs : undefined;
  }

  nameOf(seat: number): string | undefined {
    return this.#nameBySeat.peek().get(seat);
  }

  /** Settles once Party's game can be shown, and never if it cannot. */
  following(): Promise<ConfirmedParty> {
    const party = this.party!;
    return new Promise((resolve) => {
      if (party.isFollowing) resolve(party);
      else party.listeners.add({ onJump: () => resolve(party) });
    });
  }

  close(): void {
    this.party?.close();
    this.leader?.close();
  }

  #withScores(players: readonly RoomPlayer[]): RoomPlayer[] {
    const scores = this.#seatScores.value;
    return players.filter(({ seat }) => seat !== undefined).map((player) => ({
      ...player,
      score: Math.max(0, (scores[player.seat!] ?? 0) - (player.seatScoreBefore ?? 0)),
    }));
  }

  #readScores(when: "now" | "when due"): void {
    const game = this.party!.game!;
    this.progress.value = undefined;
    const isDue = when === "now" || game.status !== "running" ||
      game.steps % Math.ceil(STANDINGS_EVERY_MS / game.intervalMs) === 0;
    const known = this.#seatScores.peek();
    if (isDue && game.scores.some((score, seat) => score !== known[seat])) {
      this.#seatScores.value = [...game.scores];
    }
  }
}
