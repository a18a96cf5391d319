import { describe, expect, test, vi } from "vitest";
import { EventKind } from "../../../core-as/abi/event.ts";
import { seededRandom } from "../../../scripts/players/random.ts";
import { Effects } from "../../../web/draw/effects/effects.ts";
import { effectsLayer } from "../../../web/draw/effects/layer.ts";
import { Pool, POOL_SIZE } from "../../../web/draw/effects/pool.ts";
import { BEST_PASSED, BEST_SET, EFFECT_SPECS } from "../../../web/draw/effects/specs.ts";
import { Thinning } from "../../../web/draw/effects/thinning.ts";

// Setting words needs a real canvas.
vi.mock("../../../web/draw/effects/words.ts", async (original) => ({
  ...await original(),
  setWords: () => ({ width: 10, height: 10 }),
}));

const MEAL = EFFECT_SPECS[EventKind.Ate];
const BOMB = EFFECT_SPECS[EventKind.AteBomb];
const LOSS = EFFECT_SPECS[EventKind.Lost];
const EVERY_SPEC = [...Object.values(EFFECT_SPECS), BEST_PASSED, BEST_SET];
const ONE_POINT = { x: 5, y: 5, value: 1, colour: 0 };

const running = (effects) => effects.pool.effects.filter(({ spec }) => spec);

/** Effects on a canvas that only notes the calls made to it. */
function stage({ calm = false, wraps = false } = {}) {
  const effects = new Effects();
  const canvas = { style: { transform: "" } };
  const wording = { points: String, newBest: () => "best" };
  const layer = effectsLayer(effects, { width: 100, height: 100, wraps }, wording);
  const palette = { own: () => "" };
  function draw(timeMs, projection = { scale: 20, left: 0, top: 0 }) {
    const calls = [];
    const note = (name) => (...values) => (calls.push([name, ...values]), { width: 10 });
    const context = new Proxy({}, { get: (_, name) => name === "canvas" ? canvas : note(name) });
    layer({ context, palette, calm, timeMs, width: 400, height: 400, pixelRatio: 1 }, projection);
    return calls;
  }
  draw(0);
  return { effects, canvas, draw };
}

const named = (calls, wanted) => calls.filter(([name]) => name === wanted);

describe("thinning", () => {
  const after = (...gapsMs) => {
    const thinning = new Thinning();
    for (const gapMs of gapsMs.flat()) thinning.noteFrame(gapMs, false);
    return thinning.detail;
  };

  test("falls to nothing in a few late frames, and comes back in a few seconds", () => {
    expect(after(Array(100).fill(16.7))).toBe(1);
    expect(after(33)).toBeCloseTo(0.8);
    expect(after(Array(6).fill(33))).toBe(0);
    expect(after(Array(50).fill(33), Array(30).fill(16.7))).toBeCloseTo(0.12);
    expect(after(Array(50).fill(33), Array(260).fill(16.7))).toBe(1);
  });

  test("takes a steady 30 Hz without effects for the display's own rate", () => {
    const thinning = new Thinning();
    for (let frame = 0; frame < 300; frame++) thinning.noteFrame(33.3, frame < 40);
    expect(thinning.detail).toBe(1);
    thinning.noteFrame(50, false);
    expect(thinning.detail).toBeCloseTo(0.8);
  });

  test("keeps only the newest two effects at the last", () => {
    const { effects, draw } = stage();
    for (const spec of [MEAL, BOMB, LOSS]) effects.show(spec, ONE_POINT);
    for (let frame = 1; frame <= 6; frame++) draw(frame * 40);
    expect(running(effects).map(({ spec }) => spec)).toEqual([BOMB, LOSS]);
  });

  test("takes no notice of a tab that was hidden", () => expect(after(60_000)).toBe(1));

  test("drops the pieces, the ring and the shake, and keeps the points", () => {
    const [timely, late] = [16, 40].map((gapMs) => {
      const { effects, canvas, draw } = stage();
      for (let frame = 1; frame <= 6; frame++) draw(frame * gapMs);
      effects.show(BOMB, ONE_POINT);
      const calls = draw(7 * gapMs);
      return [named(calls, "arc").length, named(calls, "drawImage").length, canvas.style.transform];
    });
    expect(timely).toEqual([15, 1, "translate(3px, 2px)"]);
    expect(late).toEqual([0, 1, ""]);
  });
});

test("the pool never grows, and the newest effect takes the place of the oldest", () => {
  const pool = new Pool();
  const places = new Set();
  for (let atMs = 0; atMs < 100; atMs++) places.add(pool.take(MEAL, atMs));
  expect(places.size).toBe(POOL_SIZE);
  expect(Math.min(...pool.effects.map(({ startMs }) => startMs))).toBe(100 - POOL_SIZE);
  expect(pool.newest(MEAL).startMs).toBe(99);
  pool.expire(99 + MEAL.lifeMs);
  expect(pool.newest(MEAL)).toBeUndefined();
});

describe("the limit on flashes", () => {
  test.each([1, 2, 3, 4])("holds under any events, restarts and seeks (seed %i)", (seed) => {
    const random = seededRandom(seed);
    const effects = new Effects();
    const starts = new Set();
    for (let nowMs = 0; nowMs < 20_000; nowMs += 8) {
      effects.advanceTo(nowMs);
      if (random() < 0.02) effects.clear();
      while (random() < 0.15 * seed) {
        effects.show(EVERY_SPEC[Math.floor(random() * EVERY_SPEC.length)], ONE_POINT);
      }
      for (const { startMs } of running(effects)) if (startMs <= nowMs) starts.add(startMs);
    }
    const sorted = [...starts].sort((a, b) => a - b);
    expect(sorted.length).toBeGreaterThan(30);
    expect(sorted.slice(3).filter((startMs, place) => startMs - sorted[place] <= 1000)).toEqual([]);
  });

  test("turns 125 meals a second into two even effects, and loses no points", () => {
    const effects = new Effects();
    const pointsByStart = new Map();
    for (let nowMs = 0; nowMs < 2000; nowMs += 8) {
      effects.advanceTo(nowMs);
      effects.show(MEAL, ONE_POINT);
      for (const { startMs, points } of running(effects)) pointsByStart.set(startMs, points);
    }
    expect([...pointsByStart]).toEqual([[0, 64], [512, 64], [1024, 64], [1536, 58]]);
  });

  test("leaves room for a death straight after a feast", () => {
    const effects = new Effects();
    for (const [nowMs, spec] of [[0, MEAL], [200, MEAL], [400, MEAL], [450, LOSS]]) {
      effects.advanceTo(nowMs);
      effects.show(spec, ONE_POINT);
    }
    expect(running(effects).map(({ startMs }) => startMs)).toEqual([0, 200, 450]);
  });
});

describe("an effect", () => {
  const origins = (calls) => named(calls, "setTransform").map((call) => call.slice(-2));

  test("stays on its cell as the camera moves, also over an edge that wraps", () => {
    const { effects, draw } = stage({ wraps: true });
    effects.show(MEAL, ONE_POINT);
    expect(origins(draw(16, { scale: 20, left: 30, top: -10 }))).toEqual([[130, 90]]);
    expect(origins(draw(32, { scale: 20, left: 40 - 2000, top: -10 }))).toEqual([[140, 90]]);
  });

  test("leaves nothing behind", () => {
    const { effects, canvas, draw } = stage();
    for (const spec of EVERY_SPEC) effects.show(spec, ONE_POINT);
    expect(draw(16)).not.toEqual([]);
    expect([draw(2000), canvas.style.transform]).toEqual([[], ""]);
  });

  test("only fades under reduced motion", () => {
    const { effects, canvas, draw } = stage({ calm: true });
    const worded = EVERY_SPEC.filter((spec) => spec.pointsSize || spec.badge);
    for (const spec of [LOSS, BEST_SET, ...worded]) effects.show(spec, ONE_POINT);
    const first = draw(16);
    expect(canvas.style.transform).toBe("");
    expect(named(first, "drawImage")).toHaveLength(6);
    expect(draw(32)).toEqual(first);
  });
});
