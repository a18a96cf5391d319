// What the painter remembers, in a game that is put back and played forward again.

import { expect, onTestFinished, test } from "vitest";
import { Sight } from "../../../web/draw/world/sight.ts";
import { openGame } from "../../../web/engine/mod.ts";
import { behindHead } from "../../../web/games/party/corrections.ts";
import { Sightings } from "../../../web/games/party/sightings.ts";

async function watch(options, settings) {
  const game = await openGame("party", options, { seed: 1, ...settings });
  onTestFinished(() => game.close());
  const sight = new Sight(game.sceneOf(0));
  const sightings = new Sightings(sight);
  function find(confirmedStep) {
    sight.read({ left: -3, top: -3, columns: game.options.size + 6, rows: game.options.size + 6 });
    return sightings.find(confirmedStep);
  }
  /** Where each head is drawn in a frame, and how far that is from where the game has it. */
  const frame = (glide, timeMs) =>
    new Map(
      find().filter(({ head }) => head).map(({ number, head: { neck, correction } }) => {
        const { x, y } = behindHead(neck, neck.stride * (1 - glide));
        const offset = correction.offset(neck, game.steps, glide, timeMs) ?? { x: 0, y: 0 };
        return [number, { x: x + offset.x, y: y + offset.y, off: Math.hypot(offset.x, offset.y) }];
      }),
    );
  return { game, find, frame };
}

test("each person's snake is found as theirs, and an ordinary game needs no correction", async () => {
  const { game, find, frame } = await watch({ players: 12, rivals: 12 }, { pilot: true });
  for (let step = 0; step < 300; step++) {
    game.autopilot(1);
    for (const glide of [0.1, 0.45, 0.8]) {
      for (const { off } of frame(glide, 100 * (step + glide)).values()) expect(off).toBe(0);
    }
    const living = [...game.scores.keys()].filter((seat) => game.sceneOf(seat).length > 0);
    const people = find().filter(({ strand }) => strand.skin === 0);
    expect(people.map(({ number }) => number).sort((a, b) => a - b)).toEqual(living);
    for (const { number, strand: { points } } of people) {
      const { headX: x, headY: y } = game.sceneOf(number);
      expect(points.at(-1)).toEqual({ x, y });
    }
  }
});

test.each([
  ["the same step", 0],
  ["the next step", 1],
])("a head that is elsewhere in %s glides there in 100 ms", async (_, more) => {
  const { game, frame } = await watch({ players: 2 });
  game.run("none", 3);
  const confirmed = game.save();
  game.run("none", 2);
  const before = frame(0.9, 1000).get(1);

  game.restore(confirmed);
  game.stepAll(["none", "up"]);
  game.run("none", 1 + more);
  const glide = more ? 0 : 0.9;
  const heads = frame(glide, 1000);
  expect(heads.get(0).off).toBe(0);
  const { x, y, off } = heads.get(1);
  expect(off).toBeCloseTo(1.9 * Math.SQRT2);
  expect(Math.hypot(x - before.x, y - before.y)).toBeCloseTo(more ? 0.1 : 0);
  expect(frame(glide, 1050).get(1).off).toBeCloseTo(off / 2);
  expect(frame(glide, 1100).get(1).off).toBe(0);
});

test("a snake stays in sight until its death is confirmed, and is there once if it did not die", async () => {
  const { game, find } = await watch({ players: 2 });
  const timesSeen = (confirmedStep) =>
    find(confirmedStep).filter(({ number }) => number === 1).length;
  let confirmed;
  while (game.sceneOf(1).length > 0) {
    confirmed = game.save();
    find(game.steps);
    game.step();
  }
  expect(timesSeen(confirmed.steps)).toBe(1);

  game.restore(confirmed);
  game.stepAll(["none", "up"]);
  expect(game.sceneOf(1).length).toBeGreaterThan(0);
  expect(timesSeen(confirmed.steps)).toBe(1);

  game.restore(confirmed);
  game.step();
  expect(timesSeen(confirmed.steps)).toBe(1);
  expect(timesSeen(game.steps)).toBe(0);
});
