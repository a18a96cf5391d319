import { expect, test } from "vitest";
import { segmentColours } from "../../../web/draw/board/segment_colours.ts";
import { playBesideModel } from "../../support/model.ts";
import { anySeed, forAll } from "../../support/property.ts";
import { cellAhead, collision, turned } from "../../support/reference.ts";
import { openStage } from "../../support/stage.ts";
import { chooseInput } from "./player.ts";

const overlaps = ([x, y], food) => Math.abs(x - food.x) < 200 && Math.abs(y - food.y) < 200;

/** Returns true if the snake ate. */
function stepModel(model, input, { items: [placed] }) {
  model.step++;
  model.heading = turned(model.heading, input);
  const cell = cellAhead(model, false, 200);
  const cause = collision(model.body, cell);
  if (cause) return void Object.assign(model, { status: "lost", cause });

  model.body.unshift(cell);
  if (!overlaps(cell, model.items[0])) return void model.body.pop();
  model.score++;
  expect(model.body.filter((segment) => overlaps(segment, placed))).toEqual([]);
  expect(placed).toSatisfy(({ x, y }) => x >= 0 && x <= 5799 && y >= 0 && y <= 3799);
  model.items = [placed];
  return true;
}

test("the core agrees with a plain model on every step, and keeps each colour eaten", async () => {
  let meals = 0;
  await forAll([anySeed], async (seed) => {
    const { game, scene } = await openStage("rainbow", {}, seed);
    const colours = Array(6).fill(0x0000ff);
    let [food] = scene.items();
    meals += playBesideModel(game, chooseInput, (model, input, state) => {
      if (stepModel(model, input, state)) colours.push(food.colour);
      [food] = scene.items();
    }).score;
    expect([...segmentColours(scene)]).toEqual(colours);
    game.close();
  }, 30);
  expect(meals).toBeGreaterThan(300);
});
