import { type Connection, sendToAll } from "./connection.ts";
import type { Racer } from "./racer.ts";
import type { Player } from "./roster.ts";

/** A close race would otherwise flick from board to board. */
const LEAST_SHOWN_MS = 3000;

/** Shows a race's watchers the best of those who are still playing. */
export class LeaderFeed {
  readonly #round: number;
  readonly #racers: ReadonlyMap<Player, Racer>;
  /** Those who have all of the shown try that has been sent. */
  #following = new WeakSet<Connection>();
  #shown: { player: Player; racer: Racer; sinceMs: number; steps: number } | undefined;

  constructor(round: number, racers: ReadonlyMap<Player, Racer>) {
    this.#round = round;
    this.#racers = racers;
  }

  /** The next `send` gives this watcher the try from its start. */
  startOver(watcher: Connection): void {
    this.#following.delete(watcher);
  }

  send(watchers: readonly Connection[]): void {
    this.#choose();
    if (!this.#shown || this.#shown.racer.steps === 0) return;
    const { player, racer, steps } = this.#shown;
    // That is how a racer marks a new try.
    if (racer.fresh === undefined) this.#following = new WeakSet();
    const message = { type: "leader", round: this.#round, player: player.id } as const;
    const { old = [], fresh = [] } = Object.groupBy(
      watchers,
      (watcher) => this.#following.has(watcher) ? "old" : "fresh",
    );
    if (racer.fresh) sendToAll(old, { ...message, from: steps, inputs: racer.fresh });
    if (fresh.length > 0) {
      sendToAll(fresh, { ...message, from: 0, inputs: racer.replay()!.inputs as string });
    }
    for (const watcher of fresh) this.#following.add(watcher);
    racer.fresh = "";
    this.#shown.steps = racer.steps;
  }

  #choose(): void {
    const shown = this.#shown;
    const nowMs = performance.now();
    if (shown && nowMs - shown.sinceMs < LEAST_SHOWN_MS) return;
    const isPlaying = ([player, racer]: [Player, Racer]): number =>
      Number(!!player.connection && racer.isRunning);
    const isShown = ([, racer]: [Player, Racer]): number => Number(racer === shown?.racer);
    const [best] = [...this.#racers].filter(([, racer]) => racer.steps > 0).sort((a, b) =>
      isPlaying(b) - isPlaying(a) || b[1].score - a[1].score || isShown(b) - isShown(a)
    );
    if (!best || isShown(best)) return;
    if (shown) shown.racer.fresh = undefined;
    this.#shown = { player: best[0], racer: best[1], sinceMs: nowMs, steps: 0 };
  }

  /** Their game is about to be closed. */
  forget(racer: Racer): void {
    if (this.#shown?.racer === racer) this.#shown = undefined;
  }
}
