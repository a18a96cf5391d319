import { expect, test } from "vitest";
import { seededRandom } from "../../../scripts/players/random.ts";
import { STEP_X, STEP_Y } from "../../../web/engine/binding/board.ts";
import { CrowdModel } from "../../support/crowd_model.ts";
import { anySeed, forAll } from "../../support/property.ts";
import { wayBetween } from "../../support/stage.ts";
import { MAX_SNAKES, stageArena } from "./stage.ts";

/** Everything happens in this corner, which two walls shut off. It spans two strips of the grid. */
const PEN = 11;
const STEPS = 12;

const isWall = ([x, y]) => Math.min(x, y) < 0 || Math.max(x, y) >= PEN;
const spell = (cells) => cells.join(" ");
const beside = ([x, y], way) => [x + STEP_X[way], y + STEP_Y[way]];
const WALLS = Array.from({ length: PEN }, (_, at) => [[PEN, at], [at, PEN]]).flat();

/** Snake 0 is the player. */
class Model extends CrowdModel {
  score = 0;

  ate(snake) {
    if (snake === this.snakes[0]) this.score++;
  }

  died({ snake, owner, met }) {
    const [player] = this.snakes;
    if (snake === player) {
      this.cause = isWall(snake.target) ? "wall" : owner === player ? "self" : "rival";
    } else if (owner === player || met.includes(player)) this.score += 10;
  }
}

function crowdedBoard(below) {
  const used = new Set();
  const take = (cell) => !isWall(cell) && !used.has(String(cell)) && used.add(String(cell));
  const anywhere = () => [below(PEN), below(PEN)];
  const snakes = [];
  for (let tries = 0; tries < 40 && snakes.length < MAX_SNAKES; tries++) {
    const body = [anywhere()];
    if (!take(body[0])) continue;
    for (let more = 3 + below(9); more > 0; more--) {
      const cell = beside(body.at(-1), below(4));
      if (take(cell)) body.push(cell);
    }
    if (body.length > 2) snakes.push({ body, growth: below(4) >> 1 });
  }
  return { snakes, foods: Array.from({ length: 30 }, anywhere).filter(take), walls: WALLS };
}

/** Mostly a way that looks open, so that snakes live to meet. The player is the most careful. */
function planFor({ body }, index, model, below) {
  if (body.length === 0) return undefined;
  const heading = wayBetween(body[1], body[0]);
  const trunks = model.snakes.flatMap(({ body }) => body.slice(1, -1)).map(String);
  const ways = [heading, (heading + 1) % 4, (heading + 3) % 4];
  const open = ways.filter((way) => {
    const cell = beside(body[0], way);
    return !isWall(cell) && !trunks.includes(String(cell));
  });
  const choices = open.length > 0 && below(index ? 10 : 40) > 0 ? open : ways;
  return {
    way: choices[below(choices.length)],
    boosts: body.length > 2 && below(index ? 3 : 6) === 0,
  };
}

test("moves agree with the model on crowded boards, in any order of the snakes", async () => {
  const seen = {};
  await forAll([anySeed], async (seed) => {
    const random = seededRandom(seed);
    const below = (count) => Math.floor(random() * count);
    const board = crowdedBoard(below);
    const inOrder = board.snakes.map((_, index) => index);
    const reversed = inOrder.map((index) => index && MAX_SNAKES - index);
    const shuffled = inOrder.map((index) => [index && random(), index]).sort(([a], [b]) => a - b)
      .map(([, index]) => index);
    const stages = [];
    for (const numbers of [inOrder, reversed, shuffled]) {
      stages.push(await stageArena(board, numbers));
    }

    const model = new Model(board, isWall);
    for (let step = 0; step < STEPS && !model.cause; step++) {
      const plans = model.snakes.map((snake, index) => planFor(snake, index, model, below));
      model.step(plans);
      const bodies = model.snakes.map(({ body }) => body);
      for (const stage of stages) {
        stage.move(plans);
        expect([stage.game.cause, stage.game.score]).toEqual([model.cause, model.score]);
        const staged = stage.bodies().map(spell);
        expect(staged.slice(1)).toEqual(bodies.slice(1).map(spell));
        // The player's body stays on show where the model has made food of it.
        if (model.cause) continue;
        expect(staged[0]).toBe(spell(bodies[0]));
        expect(spell(stage.taken())).toBe(spell(bodies.flat().map(String).sort()));
        expect(stage.heads()).toEqual(
          bodies.flatMap((body) => body.slice(0, 1).map(String)).sort(),
        );
        expect(stage.foods()).toEqual([...model.foods].sort());
        expect(stage.scene.wasm.arenaFoodCount()).toBe(model.foods.size);
      }
    }
    for (const key of [...Object.keys(model.seen), model.cause]) seen[key] = (seen[key] ?? 0) + 1;
    for (const { game } of stages) game.close();
  }, 150);

  const outcomes = ["swap", "meeting", "alone"].flatMap((
    kind,
  ) => [`${kind} dies`, `${kind} lives`]);
  for (const key of [...outcomes, "wall", "self", "rival"]) {
    expect(seen[key], key).toBeGreaterThan(2);
  }
});
