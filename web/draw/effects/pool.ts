import type { EffectSpec } from "./specs.ts";

/** Its pieces' places follow from its age and seed, so nothing is kept for each piece. */
export interface Effect {
  /** Undefined while the place is free. */
  spec: EffectSpec | undefined;
  startMs: number;
  /** In the units of the projection. */
  x: number;
  y: number;
  /** As 0xRRGGBB, or 0 for the usual colour of food. */
  colour: number;
  points: number;
  /** How many events it stands for. */
  events: number;
  /** The share of its pieces that is drawn. It only falls, so that none pops up in mid-air. */
  detail: number;
  seed: number;
}

export const POOL_SIZE = 16;

/** A fixed number of effects, used in turn: the newest takes the place of the oldest. */
export class Pool {
  readonly effects: readonly Effect[] = Array.from({ length: POOL_SIZE }, () => ({
    spec: undefined,
    startMs: 0,
    x: 0,
    y: 0,
    colour: 0,
    points: 0,
    events: 0,
    detail: 0,
    seed: 0,
  }));
  #taken = 0;

  take(spec: EffectSpec, startMs: number): Effect {
    const seed = this.#taken++;
    const effect = this.effects[seed % POOL_SIZE];
    return Object.assign(effect, { spec, startMs, seed, points: 0, events: 0, detail: 1 });
  }

  /** How many effects have started since this one. */
  countAfter({ seed }: Effect): number {
    return this.#taken - 1 - seed;
  }

  newest(spec: EffectSpec): Effect | undefined {
    let newest: Effect | undefined;
    for (const effect of this.effects) {
      if (effect.spec === spec && effect.seed > (newest?.seed ?? -1)) newest = effect;
    }
    return newest;
  }

  /** Frees those that are over by `nowMs`. */
  expire(nowMs: number): void {
    for (const effect of this.effects) {
      if (effect.spec && nowMs >= effect.startMs + effect.spec.lifeMs) effect.spec = undefined;
    }
  }
}
