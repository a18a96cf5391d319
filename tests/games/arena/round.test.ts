// Whole rounds, with the rivals thinking for themselves.

import { describe, expect, test } from "vitest";
import { Progress } from "../../../core-as/abi/buffers.ts";
import { BodyBits, Cell } from "../../../core-as/abi/cell.ts";
import { EventKind } from "../../../core-as/abi/event.ts";
import { Character } from "../../../core-as/abi/crowd.ts";
import { ArenaFigure } from "../../../core-as/games/arena/abi.ts";
import { openGame } from "../../../web/engine/mod.ts";
import { leadersOf } from "../../../web/games/arena/leaders.ts";
import { openStage } from "../../support/stage.ts";
import { chooseInput } from "./player.ts";
import { stageArena } from "./stage.ts";

const ROUND_STEPS = 2571;
/** Round a block of 3 × 2 cells, which a snake of 5 can keep up for ever. */
const LAP = ["down", "left", "left", "up", "right", "right"];

function census(scene) {
  const board = scene.board;
  const counts = { food: 0, body: 0, head: 0 };
  for (let y = 0; y < board.height; y++) {
    for (let x = 0; x < board.width; x++) {
      const cell = board.at(x, y);
      if (cell === Cell.Food || cell === Cell.Remains) counts.food++;
      else if (cell >= Cell.Body) counts.body++;
      else if (cell !== Cell.Free) throw new Error(`cell ${x}, ${y} holds ${cell}`);
      if (cell & BodyBits.Head) counts.head++;
    }
  }
  return counts;
}

const lengthsOf = ({ wasm, options }) =>
  Array.from({ length: options.rivals + 1 }, (_, number) => wasm.arenaLengthOf(number));

/** Plays seeds from 1 on until `steps` are played, and calls `check` after each that the player survives. */
async function watch(options, steps, check) {
  const { game, scene } = await openStage("arena", options);
  for (let played = 0; played < steps; played++) {
    if (game.status !== "running") game.restart(game.seed + 1);
    const before = lengthsOf(scene);
    if (game.step(chooseInput(game.state(6))) === "running") check(game, scene, before);
  }
  game.close();
}

describe("the start", () => {
  test.each([[32, 16], [37, 21], [128, 15], [250, 976]])(
    "of %i² with %i rivals",
    async (size, rivals) => {
      const { game, scene } = await openStage("arena", { size, rivals });
      const middle = size >> 1;
      expect(game.state()).toMatchObject({
        body: [0, 1, 2, 3, 4].map((back) => [middle - back, middle]),
        heading: "right",
        intervalMs: 70,
        stepsLeft: ROUND_STEPS,
        items: [],
        rank: 1,
        alive: rivals + 1,
      });
      const food = Math.floor(size * size / 100);
      expect(census(scene)).toEqual({ food, body: 5 * (rivals + 1), head: rivals + 1 });
      game.close();
    },
  );

  test("of a large board is made in slices", async () => {
    const { game, scene } = await openStage("arena", { size: 2048, rivals: 1 });
    scene.wasm.restart(1);
    expect([1, 2, 3, 4].map(() => scene.wasm.build())).toEqual([250, 500, 750, Progress.Done]);
    game.close();
  });

  test("refuses more than one rival for 64 cells", async () => {
    await expect(openGame("arena", { size: 32, rivals: 17 })).rejects.toThrow("1 to 16");
  });
});

test.each(["up", "right", "down", "left"])("the edge is a wall, heading %s", async (heading) => {
  const game = await openGame("arena", { size: 37, rivals: 1 }, { seed: 1 });
  if (heading === "left") game.step("up");
  game.run(heading, 40);
  const { cause, body: [[x, y]] } = game.state();
  expect(cause).toBe("wall");
  expect({ up: y, right: 36 - x, down: 36 - y, left: x }[heading]).toBe(0);
  game.close();
});

test("board, counts, rank and top ten agree in every step of crowded rounds", async () => {
  let longest = 0;
  await watch({ size: 45, rivals: 31 }, 600, (game, scene) => {
    const lengths = lengthsOf(scene);
    const living = lengths.filter(Boolean);
    const { food, body, head } = census(scene);
    expect([body, head, food]).toEqual([
      living.reduce((sum, length) => sum + length),
      living.length,
      scene.wasm.arenaFoodCount(),
    ]);
    expect(food).toBeGreaterThanOrEqual(20);
    expect(Math.min(...living)).toBeGreaterThanOrEqual(5);

    const { rank, alive, view } = game.state(45);
    expect([rank, alive]).toEqual([1 + living.filter((each) => each > lengths[0]).length, head]);
    expect(view.join("").match(/X/g)).toHaveLength(head - 1);
    expect(view.join("").match(/\*/g)).toHaveLength(food);
    const ranking = [...lengths.keys()].sort((a, b) => lengths[b] - lengths[a]);
    const leaders = leadersOf(scene);
    expect(leaders.map(({ number }) => number)).toEqual(ranking.slice(0, Math.min(10, head)));
    for (const { number, skin } of leaders) {
      expect(skin % Character.Count).toBe(number % Character.Count);
    }
    longest = Math.max(longest, ...lengths.slice(1));
  });
  expect(longest).toBeGreaterThan(15);
});

test("a dead rival returns after 30 steps, at the starting length and out of sight", async () => {
  const diedAt = new Map();
  const waits = [];
  await watch({ size: 100, rivals: 60 }, 600, (game, scene, before) => {
    lengthsOf(scene).forEach((length, number) => {
      if (before[number] > 0 && length === 0) diedAt.set(number, game.steps);
      if (before[number] > 0 || length === 0) return;
      waits.push(game.steps - diedAt.get(number));
      const tail = scene.wasm.arenaTailOf(number);
      const across = Math.abs((tail & 0xffff) - scene.headX);
      expect(Math.max(across, Math.abs((tail >> 16) - scene.headY))).toBeGreaterThan(32);
      expect(length).toBe(5);
    });
  });
  expect(waits.length).toBeGreaterThan(20);
  expect(new Set(waits)).toEqual(new Set([30]));
});

test("with no room, rivals wait", async () => {
  const walls = Array.from({ length: 32 * 32 }, (_, at) => [at % 32, at >> 5])
    .filter(([x, y]) => x > 2 || y > 1);
  const body = [[2, 0], [1, 0], [0, 0], [0, 1], [1, 1]];
  const { game } = await stageArena({ snakes: [{ body }], walls }, [0]);
  for (let step = 0; step < 60; step++) game.step(LAP[step % LAP.length]);
  expect(game.state()).toMatchObject({ status: "running", step: 60, alive: 1 });
  game.close();
});

test("boost is paid for across presses, and stops at the starting length", async () => {
  const body = [6, 5, 4, 3, 2, 1].map((x) => [x, 0]);
  // The wall keeps food and rivals off the top row.
  const walls = Array.from({ length: 32 * 31 }, (_, at) => [at % 32, 1 + (at >> 5)]);
  const { game, scene } = await stageArena({ snakes: [{ body }], walls }, [0]);
  for (let food = 0; food < 10; food++) scene.wasm.arenaPut(food, 31, Cell.Food);
  const trace = [true, true, false, true, true, true].map((boosts) => {
    game.step(boosts ? "none+boost" : "none");
    const { body } = game.state();
    return [body[0][0], body.length];
  });
  expect(trace).toEqual([[8, 6], [10, 6], [11, 6], [13, 6], [15, 5], [16, 5]]);
  game.close();
});

test("being alive at the end wins, with a bonus by rank", async () => {
  const { game, scene } = await openStage("arena", { size: 512, rivals: 3 });
  while (game.status === "running") game.step(LAP[game.steps % LAP.length]);
  const { rank, ...state } = game.state();
  expect(state).toMatchObject({ status: "won", step: ROUND_STEPS, stepsLeft: 0 });
  const bonus = [200, 50, 34, 25][rank - 1];
  const earned = scene.figure(ArenaFigure.Felled) * 10 + state.body.length - 5;
  expect([scene.figure(ArenaFigure.Bonus), state.score]).toEqual([bonus, earned + bonus]);
  expect(scene.eventsSince(0).at(-1).kind).toBe(EventKind.Won);
  game.close();
});

test.each([[1, 200], [2, 125], [4, 50], [5, 20], [17, 6]])(
  "rank %i of 17 earns a bonus of %i",
  async (rank, bonus) => {
    const row = (y, length) => ({ body: Array.from({ length }, (_, back) => [8 - back, y]) });
    const numbers = Array.from({ length: 17 }, (_, number) => number);
    const snakes = numbers.map((number) =>
      row(2 * number - Number(number === 16), number > 0 && number < rank ? 8 : number ? 4 : 6)
    );
    const { game, scene } = await stageArena({ snakes }, numbers);
    scene.wasm.arenaSkipTo(ROUND_STEPS - 1);
    game.step();
    expect(game.state()).toMatchObject({ status: "won", rank, score: bonus });
    game.close();
  },
);
