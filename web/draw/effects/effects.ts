import type { SceneRecord } from "../../engine/binding/scene.ts";
import { FULL_TURN } from "../shapes.ts";
import { FlashLimit } from "./flash_limit.ts";
import { Pool } from "./pool.ts";
import type { EffectSpec } from "./specs.ts";
import { Thinning } from "./thinning.ts";

/** Events closer than this share an effect, whose points count up. */
const MERGE_MS = 130;
/** The same once a stream of them has begun, so that its effects come evenly. */
const STREAM_MERGE_MS = 510;

/** When thinning has nothing else left to drop, only this many of the newest stay. */
const FEWEST_EFFECTS = 2;

const SHAKE_MS = 320;
/** Under three, so that not even an edge flickers. */
const SHAKE_CYCLES = 2.5;

/** Decides which effects run, and when. It knows nothing of the game but what it is told. */
export class Effects {
  readonly pool = new Pool();
  readonly #flashes = new FlashLimit();
  readonly #thinning = new Thinning();
  #nowMs = -Infinity;

  /** Starts an effect as of the last frame, so that the next shows it under way. */
  show(
    spec: EffectSpec,
    { x, y, value, colour }: Omit<SceneRecord, "kind" | "seat">,
    delayMs = 0,
  ): void {
    const wantedMs = this.#nowMs + delayMs;
    const startMs = this.#flashes.earliestMs(wantedMs, spec.allowance);
    let effect = this.pool.newest(spec);
    const merges = effect &&
      wantedMs - effect.startMs < (effect.events > 1 ? STREAM_MERGE_MS : MERGE_MS);
    if (!merges && (startMs === wantedMs || spec.waits)) {
      this.#flashes.record(startMs);
      effect = Object.assign(this.pool.take(spec, startMs), { x, y, colour });
    }
    if (!effect) return;
    effect.points += value;
    effect.events++;
  }

  /** The limit on flashes goes on counting, so that restarts and seeks cannot get round it. */
  clear(): void {
    this.pool.expire(Infinity);
  }

  /** Called once a frame. */
  advanceTo(nowMs: number): void {
    const idle = !this.pool.effects.some(({ spec }) => spec);
    this.#thinning.noteFrame(nowMs - this.#nowMs, idle);
    this.#nowMs = nowMs;
    this.pool.expire(nowMs);
    for (const effect of this.pool.effects) {
      effect.detail = Math.min(effect.detail, this.#thinning.detail);
      if (effect.detail === 0 && this.pool.countAfter(effect) >= FEWEST_EFFECTS) {
        effect.spec = undefined;
      }
    }
  }

  /** How far the board is knocked aside now, in whole CSS pixels. */
  get shakePx(): number {
    let strongest = 0;
    for (const { spec, startMs, detail } of this.pool.effects) {
      const age = (this.#nowMs - startMs) / SHAKE_MS;
      if (!spec?.shakePx || age < 0 || age >= 1) continue;
      const offset = detail * spec.shakePx * (1 - age) * Math.sin(FULL_TURN * SHAKE_CYCLES * age);
      if (Math.abs(offset) > Math.abs(strongest)) strongest = offset;
    }
    return Math.round(strongest);
  }
}
