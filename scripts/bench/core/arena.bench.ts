import { INPUT_CODES } from "../../../web/engine/binding/inputs.ts";
import { loadModule } from "../../../web/engine/binding/module.ts";
import type { Game } from "../../../web/engine/game.ts";
import { type Opened, openOn } from "../../open_on.ts";
import { type Figure, rounded } from "../report.ts";
import { percentile, sideBySide } from "../timing.ts";
import { survivingInputs } from "./arena_inputs.ts";
import { openMovers } from "./arena_movers.ts";

const MOVING_ROUNDS = 201;
const MOVES_PER_ROUND = 2 ** 16;
const ROUNDS = 15;
const STEPS_PER_ROUND = 40;
/** Whole steps are timed after this many, when rivals have grown, died and returned. */
const SETTLING_STEPS = 600;

interface Round {
  readonly game: Game;
  /** Plays the next steps one call at a time, as the page does, standings included. */
  play(steps: number): void;
}

async function openArena(size: number, rivals: number): Promise<Opened> {
  return openOn(await loadModule(), "arena", { size, rivals });
}

/** A round that a simulated player survives for `steps`. */
async function openRound(size: number, rivals: number, steps: number): Promise<Round> {
  const { game, core } = await openArena(size, rivals);
  const inputs = survivingInputs(game, steps);
  game.restart(game.seed);
  const codes = inputs.map((input) => INPUT_CODES[input]);
  let next = 0;
  return {
    game,
    play(count) {
      for (; count > 0; count--) {
        core.inputs[0] = codes[next++];
        if (core.wasm.run(1) !== 1) throw new Error("the round ended early");
      }
    },
  };
}

async function settledRound(size: number, rivals: number): Promise<() => void> {
  const round = await openRound(size, rivals, SETTLING_STEPS + (ROUNDS + 1) * STEPS_PER_ROUND);
  round.play(SETTLING_STEPS);
  return () => round.play(STEPS_PER_ROUND);
}

const nanoseconds = (ms: number, moves: number): string => `${rounded(ms * 1e6 / moves)} ns`;

async function moving(size: number, snakes: number, atLeast: number): Promise<Figure> {
  const steps = MOVES_PER_ROUND / snakes;
  const { core, baseline, checkAgreement } = await openMovers(size, snakes, steps);
  const ms = await sideBySide({ core, baseline }, MOVING_ROUNDS);
  checkAgreement();
  return {
    name: `moving ${snakes} snakes on ${size}²`,
    value: ms.baseline / ms.core,
    unit: "times the baseline's rate",
    atLeast,
    detail: `${nanoseconds(ms.core, MOVES_PER_ROUND)} against ${
      nanoseconds(ms.baseline, MOVES_PER_ROUND)
    } a snake`,
  };
}

async function wholeStep(): Promise<Figure> {
  const movers = await openMovers(2048, 4095, STEPS_PER_ROUND);
  for (let step = 0; step < SETTLING_STEPS; step += STEPS_PER_ROUND) movers.baseline();
  const whole = await settledRound(2048, 4095);
  const ms = await sideBySide({ whole, baseline: movers.baseline }, ROUNDS);
  const each = (ms: number): string => `${rounded(ms * 1000 / STEPS_PER_ROUND)} µs`;
  return {
    name: "a whole step on 2048² with 4095 rivals",
    value: ms.whole / ms.baseline,
    unit: "times the baseline's movement alone",
    atMost: 3,
    detail: `${each(ms.whole)} against ${each(ms.baseline)}`,
  };
}

async function scaling(size: number, rivals: number, atMost?: number): Promise<Figure> {
  const contenders = {
    small: await settledRound(512, 255),
    large: await settledRound(size, rivals),
  };
  const ms = await sideBySide(contenders, ROUNDS);
  const [small, large] = [ms.small / 256, ms.large / (rivals + 1)];
  return {
    name: `${size}² with ${rivals} rivals against 512² with 255`,
    value: large / small,
    unit: "times the cost a snake",
    atMost,
    detail: `${nanoseconds(large, STEPS_PER_ROUND)} against ${nanoseconds(small, STEPS_PER_ROUND)}`,
  };
}

async function* memory(): AsyncIterable<Figure> {
  // Left open, so that each gets an instance of its own. Memory that is not touched costs nothing.
  const bytes = async (size: number, rivals: number): Promise<number> =>
    (await openArena(size, rivals)).core.bytes.length;
  const [base, wide, crowded] = [
    await bytes(32, 1),
    await bytes(2048, 1),
    await bytes(2048, 65_535),
  ];
  const detail = `over a base of ${base / 1024} KiB`;
  yield {
    name: "memory",
    value: (wide - base) / 2048 ** 2,
    unit: "bytes a cell",
    atMost: 1.25,
    detail,
  };
  yield { name: "memory", value: (crowded - wide) / 65_534, unit: "bytes a snake", atMost: 64 };
}

async function* largest(): AsyncIterable<Figure> {
  const steps = 300;
  const { game, play } = await openRound(16_384, 65_535, steps);
  const timed = (work: () => void): number => {
    const start = performance.now();
    work();
    return performance.now() - start;
  };
  const name = "16384² with 65535 rivals";
  yield { name, value: timed(() => game.restart(game.seed)), unit: "ms to set up again" };
  const times = Array.from({ length: steps }, () => timed(() => play(1)));
  yield {
    name,
    value: percentile(times, 99),
    unit: "ms a step at the 99th percentile",
    atMost: game.intervalMs,
    detail: `median ${rounded(percentile(times, 50))} ms`,
  };
}

export default async function* (): AsyncIterable<Figure> {
  yield* memory();
  yield await moving(1024, 256, 2);
  yield await moving(4096, 4096, 1.25);
  yield await wholeStep();
  yield await scaling(1620, 2550, 1.5);
  yield await scaling(5120, 25_500);
  yield* largest();
}
