import { signal } from "@preact/signals";
import type { Direction } from "../../../engine/binding/inputs.ts";
import type { Game } from "../../../engine/game.ts";
import type { Replay } from "../../../engine/replay/format.ts";
import { RACE_REPORT_MS, RaceSender } from "../../../rooms/race_sender.ts";
import { newRoundId } from "../../../scores/round.ts";
import type { MatchSettings } from "../../../ui/game/live.ts";
import type { PresentRound } from "./present_round.ts";
import { UnpausableMatch } from "./unpausable_match.ts";

/** A page that is ready later than this after the start waits for its player's first press. */
const LATEST_START_MS = 200;

/** One player's tries in a room's race. */
export class RaceMatch extends UnpausableMatch {
  readonly stage = signal<"before" | "on" | "after">("before");
  readonly #present: PresentRound;
  readonly #sender: RaceSender;
  /** The try that the server has, from before a reload. */
  #interrupted: Replay | undefined;
  #reportedAtMs = 0;

  constructor(game: Game, settings: MatchSettings, present: PresentRound) {
    super(game, settings);
    const { client } = present;
    this.#present = present;
    this.#sender = new RaceSender(client, client.round!);
    this.#interrupted = client.round!.played;
  }

  get mayTryAgain(): boolean {
    return this.stage.value === "on" && this.#present.round.game.race!.tries === "any";
  }

  override async newRound(): Promise<void> {
    const replay = this.#interrupted;
    this.#interrupted = undefined;
    if (!replay?.steps) return super.newRound();
    const lastStepAtMs = replay.steps * this.game.intervalMs;
    await this.resume({ id: newRoundId(), replay, lastStepAtMs });
    if (this.scene.status !== "running") this.phase.value = "over";
  }

  override async restart(): Promise<void> {
    if (!this.mayTryAgain || this.phase.value === "ready") return;
    this.#report();
    this.#sender.startAnew();
    await this.newRound();
  }

  override play(atMs: number): void {
    if (this.stage.value === "on") super.play(atMs);
  }

  override steer(direction: Direction, atMs: number, holder?: string): void {
    this.advanceTo(atMs);
    if (this.stage.value === "on") super.steer(direction, atMs, holder);
    else if (this.stage.value === "before" && this.controls.steers) this.controls.press(direction);
  }

  /** A key that is down at the start counts from the first step. */
  override hold(holder: string, atMs: number): void {
    if (this.stage.value === "before") this.controls.hold(holder);
    else super.hold(holder, atMs);
  }

  override advanceTo(nowMs: number): void {
    const { client, round, endAtMs } = this.#present;
    const serverMs = this.#present.serverMsAt(nowMs) ?? -Infinity;
    if (this.stage.value === "after" || serverMs < round.startAtMs) return;
    if (this.stage.value === "before") {
      this.stage.value = "on";
      const lateMs = serverMs - round.startAtMs;
      if (lateMs < LATEST_START_MS) this.play(nowMs - lateMs);
    }
    // After a reload, or a time out of sight. The room's clock has run on meanwhile.
    if (this.phase.value === "paused" && this.scene.status === "running") this.play(nowMs);
    super.advanceTo(Math.min(nowMs, nowMs + endAtMs - serverMs));
    if (serverMs >= endAtMs || client.room?.phase !== "playing") this.#finish();
  }

  override close(): void {
    if (this.inProgress) this.#report();
    this.#sender.close();
    super.close();
  }

  protected override announce(): void {
    super.announce();
    const isDue = performance.now() - this.#reportedAtMs >= RACE_REPORT_MS;
    if (isDue || this.phase.value === "over") this.#report();
  }

  #report(): void {
    this.#reportedAtMs = performance.now();
    this.#sender.report(this.game.replay());
  }

  /** A try that the end of the race cuts short is kept as it stands. */
  #finish(): void {
    this.stage.value = "after";
    if (!this.inProgress) return;
    this.#report();
    this.ending.value = this.scoreSoFar();
    this.countdown.value = 0;
    this.phase.value = "over";
  }
}
