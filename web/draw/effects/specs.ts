// How each event looks. Lengths are in about a cell, or more where cells are small.

import { EventKind } from "../../../core-as/abi/event.ts";
import { MAX_FLASHES_PER_SECOND } from "./flash_limit.ts";

/** One of the palette's colours, or that of what was eaten. */
export type Tint = "meal" | "food" | "prize" | "danger" | "bomb" | "accent" | "ink" | "eye";

export interface Ring {
  readonly tint: Tint;
  readonly fromRadius: number;
  readonly toRadius: number;
  readonly width: number;
}

export interface Burst {
  readonly shape: "crumb" | "star" | "spark";
  readonly tints: readonly Tint[];
  readonly count: number;
  readonly reach: number;
  readonly size: number;
}

export interface EffectSpec {
  readonly lifeMs: number;
  /** It is left out if it would make more than this many effects in a second. */
  readonly allowance: number;
  /** It comes once a game, so it waits for its turn and is never left out. */
  readonly waits?: true;
  readonly ring?: Ring;
  readonly burst?: Burst;
  /** The height of the floating points. */
  readonly pointsSize?: number;
  /** It says that this is a new best. */
  readonly badge?: true;
  readonly confetti?: true;
  /** In CSS pixels. */
  readonly shakePx?: number;
}

/** What happens all the time leaves room for what is rare. */
const COMMON = MAX_FLASHES_PER_SECOND - 1;
const RARE = MAX_FLASHES_PER_SECOND;

const CRASH: EffectSpec = {
  lifeMs: 900,
  allowance: RARE,
  ring: { tint: "danger", fromRadius: 0.5, toRadius: 3, width: 0.4 },
  burst: { shape: "star", tints: ["prize", "danger"], count: 12, reach: 3.2, size: 0.4 },
  shakePx: 7,
};

function ring(tint: Tint, fromRadius: number, toRadius: number): EffectSpec {
  return { lifeMs: 600, allowance: RARE, ring: { tint, fromRadius, toRadius, width: 0.22 } };
}

export const EFFECT_SPECS: Readonly<Record<EventKind, EffectSpec>> = {
  [EventKind.Ate]: {
    lifeMs: 750,
    allowance: COMMON,
    ring: { tint: "meal", fromRadius: 0.4, toRadius: 1.3, width: 0.22 },
    burst: { shape: "crumb", tints: ["meal", "meal", "prize"], count: 10, reach: 2.1, size: 0.2 },
    pointsSize: 0.9,
  },
  [EventKind.AteBomb]: {
    lifeMs: 850,
    allowance: RARE,
    ring: { tint: "danger", fromRadius: 0.4, toRadius: 2.2, width: 0.35 },
    burst: { shape: "crumb", tints: ["bomb", "danger"], count: 14, reach: 2.6, size: 0.24 },
    pointsSize: 0.95,
    shakePx: 4,
  },
  [EventKind.AtePrize]: {
    lifeMs: 1000,
    allowance: RARE,
    ring: { tint: "prize", fromRadius: 0.5, toRadius: 2.2, width: 0.28 },
    burst: { shape: "star", tints: ["prize"], count: 12, reach: 2.9, size: 0.42 },
    pointsSize: 1.15,
  },
  [EventKind.PrizeAppeared]: {
    lifeMs: 1000,
    allowance: RARE,
    ring: { tint: "prize", fromRadius: 2.6, toRadius: 0.55, width: 0.25 },
  },
  [EventKind.NearMiss]: {
    lifeMs: 480,
    allowance: COMMON,
    burst: { shape: "spark", tints: ["ink"], count: 8, reach: 1.8, size: 0.1 },
  },
  [EventKind.Missed]: {
    lifeMs: 750,
    allowance: COMMON,
    ring: { tint: "ink", fromRadius: 1.5, toRadius: 0.1, width: 0.14 },
  },
  [EventKind.Goal]: {
    lifeMs: 1200,
    allowance: RARE,
    ring: { tint: "accent", fromRadius: 0.6, toRadius: 4, width: 0.35 },
    burst: { shape: "star", tints: ["prize", "accent"], count: 16, reach: 4.2, size: 0.45 },
    pointsSize: 1.25,
  },
  [EventKind.Felled]: {
    lifeMs: 1000,
    allowance: RARE,
    ring: { tint: "prize", fromRadius: 0.5, toRadius: 2.8, width: 0.3 },
    burst: { shape: "spark", tints: ["prize", "danger"], count: 14, reach: 3.2, size: 0.14 },
    pointsSize: 1.15,
    shakePx: 3,
  },
  [EventKind.TankEmpty]: {
    lifeMs: 600,
    allowance: COMMON,
    burst: { shape: "crumb", tints: ["eye"], count: 5, reach: 0.8, size: 0.14 },
  },
  [EventKind.Lost]: { ...CRASH, waits: true },
  [EventKind.Won]: {
    lifeMs: 1900,
    allowance: RARE,
    waits: true,
    ring: { tint: "prize", fromRadius: 0.6, toRadius: 4, width: 0.25 },
    confetti: true,
  },
  [EventKind.Died]: CRASH,
  [EventKind.Returned]: ring("accent", 4, 0.6),
  [EventKind.TookKey]: {
    ...ring("prize", 0.5, 2.4),
    burst: { shape: "star", tints: ["prize"], count: 7, reach: 2.2, size: 0.3 },
  },
  [EventKind.TookPill]: ring("accent", 1.8, 0.2),
  [EventKind.AtePoison]: {
    ...ring("danger", 0.5, 2.4),
    burst: { shape: "crumb", tints: ["bomb", "danger"], count: 9, reach: 2, size: 0.22 },
    shakePx: 4,
  },
  [EventKind.PushedCrate]: {
    lifeMs: 380,
    // A crate is pushed step after step, and must leave room for a meal.
    allowance: COMMON - 1,
    burst: { shape: "crumb", tints: ["bomb"], count: 5, reach: 0.9, size: 0.1 },
  },
  [EventKind.Jumped]: ring("accent", 1.8, 0.5),
  [EventKind.Changed]: ring("prize", 2.2, 0.6),
};

export const BEST_PASSED: EffectSpec = { lifeMs: 1700, allowance: RARE, waits: true, badge: true };
export const BEST_SET: EffectSpec = { lifeMs: 1900, allowance: RARE, waits: true, confetti: true };
