import * as fc from "fast-check";
import { expect, test } from "vitest";
import { openGame } from "../../../web/engine/mod.ts";
import { playBesideModel } from "../../support/model.ts";
import { anySeed, forAll } from "../../support/property.ts";
import { cellAhead, collision, samePlace, turned } from "../../support/reference.ts";
import { chooseInput } from "./player.ts";

function stepModel(model, input, { items }) {
  model.step++;
  model.heading = turned(model.heading, input);
  const cell = cellAhead(model, false);
  const cause = collision(model.body, cell);
  if (cause) return Object.assign(model, { status: "lost", cause });

  model.body.unshift(cell);
  if (!samePlace(cell, [model.items[0].x, model.items[0].y])) return model.body.pop();
  model.intervalMs = Math.max(2, model.intervalMs - 2);
  model.score += (model.body.length - 1) * (200 - model.intervalMs);
  expect(model.body).not.toContainEqual([items[0].x, items[0].y]);
  model.items = [items[0]];
}

test("the core agrees with a plain model on every step", async () => {
  const ends = [];
  await forAll([fc.constantFrom("small", "medium", "large"), anySeed], async (size, seed) => {
    const game = await openGame("rush", { size }, { seed });
    ends.push(playBesideModel(game, chooseInput, stepModel));
    game.close();
  }, 30);
  expect(ends.flatMap(({ body }) => body).length).toBeGreaterThan(300);
  expect(ends.map(({ cause }) => cause)).toEqual(expect.arrayContaining(["wall", "self"]));
});
