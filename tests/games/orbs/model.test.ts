import { expect, test } from "vitest";
import { segmentColours } from "../../../web/draw/board/segment_colours.ts";
import { playBesideModel } from "../../support/model.ts";
import { MOVES } from "../../support/players.ts";
import { anySeed, forAll } from "../../support/property.ts";
import { turned } from "../../support/reference.ts";
import { openStage } from "../../support/stage.ts";
import { chooseInput } from "./player.ts";

const within = (distance, [x, y], [otherX, otherY]) =>
  (x - otherX) ** 2 + (y - otherY) ** 2 < distance ** 2;
const touches = (segment, { x, y, radius }) => within(10 + radius, segment, [x, y]);

/** Returns true if the snake ate. */
function stepModel(model, input, { items: [placed] }) {
  const lose = (cause) => void Object.assign(model, { status: "lost", cause });
  const { body, items: [egg] } = model;
  model.step++;
  model.heading = turned(model.heading, input);
  const head = body[0].map((at, axis) => at + 10 * MOVES[model.heading][axis]);
  if (head.some((at) => at < 10 || at > 490)) return lose("wall");

  body.unshift(head);
  const oldTail = body.pop();
  if (body.slice(3).some((segment) => within(20, head, segment))) return lose("self");
  if (!touches(head, egg)) return;
  body.push(oldTail);
  model.score += egg.radius;
  expect(body.filter((segment) => touches(segment, placed))).toEqual([]);
  model.items = [placed];
  return true;
}

test("the core agrees with a plain model on every step, and keeps each colour eaten", async () => {
  const ends = [];
  await forAll([anySeed], async (seed) => {
    const { game, scene } = await openStage("orbs", {}, seed);
    const colours = [0x000000];
    let [egg] = scene.items();
    ends.push(playBesideModel(game, chooseInput, (model, input, state) => {
      if (stepModel(model, input, state)) colours.push(egg.colour);
      [egg] = scene.items();
    }));
    expect([...segmentColours(scene)]).toEqual(colours);
    game.close();
  });
  expect(ends.flatMap(({ body }) => body).length).toBeGreaterThan(300);
  expect(ends.map(({ cause }) => cause)).toContain("self");
});
