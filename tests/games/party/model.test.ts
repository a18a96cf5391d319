import { expect, test } from "vitest";
import { Cell } from "../../../core-as/abi/cell.ts";
import { Dice } from "../../../scripts/players/random.ts";
import { HEADINGS } from "../../../web/engine/binding/inputs.ts";
import { openGame, verifyReplay } from "../../../web/engine/mod.ts";
import { CrowdModel } from "../../support/crowd_model.ts";
import { MOVES } from "../../support/players.ts";
import { anySeed, forAll, upTo } from "../../support/property.ts";
import { turned } from "../../support/reference.ts";

const RETURN_STEPS = 15;

/** It takes from the game only what chance decides: where food appears, and where a snake returns. */
class PartyModel extends CrowdModel {
  constructor(game) {
    const { size, players } = game.options;
    const snakes = upTo(players).map(() => ({ body: [], growth: 0 }));
    super({ snakes, foods: [] }, (cell) => Math.min(...cell) < 0 || Math.max(...cell) >= size);
    for (const snake of this.snakes) Object.assign(snake, { score: 0, dueAt: 0 });
    this.game = game;
    this.takeChance();
  }

  ate(snake) {
    snake.score++;
  }

  died({ snake, owner, met }, dying) {
    snake.dueAt = this.game.steps + RETURN_STEPS;
    const victor = owner ?? met.find((other) => !dying.includes(other));
    if (!victor || dying.includes(victor)) return;
    victor.score += 10;
    this.seen.felled = true;
  }

  play(inputs) {
    this.step(inputs.map((input, seat) => {
      const snake = this.snakes[seat];
      if (input === "leave" && snake.body.length > 0) {
        [snake.body, snake.dueAt] = [[], this.game.steps + RETURN_STEPS];
      }
      if (input === "leave" || input === "join") snake.isEmpty = input === "leave";
      const [direction, boost] = input.split("+");
      const way = HEADINGS.indexOf(turned(HEADINGS[snake.way], direction));
      return { way, boosts: !!boost && snake.body.length > 5 };
    }));
    this.takeChance();
  }

  takeChance() {
    const { game } = this;
    const { board } = game.sceneOf(0);
    this.snakes.forEach((snake, seat) => {
      const { body, heading, view } = game.state(3, seat);
      if (snake.body.length > 0 || body.length === 0) return;
      expect([body.length, !snake.isEmpty, game.steps >= snake.dueAt]).toEqual([5, true, true]);
      const [dx, dy] = MOVES[heading];
      expect(view[3 + dy][3 + dx]).toMatch(/[.*]/);
      if (game.steps > 0) this.seen[game.steps === snake.dueAt ? "on time" : "late"] = true;
      Object.assign(snake, { body, way: HEADINGS.indexOf(heading), growth: 0, boosted: 0 });
    });
    const foods = upTo(board.width ** 2).map((
      place,
    ) => [place % board.width, Math.floor(place / board.width)])
      .filter((cell) => [Cell.Food, Cell.Remains].includes(board.at(...cell))).map(String);
    expect([...this.foods].filter((food) => !foods.includes(food))).toEqual([]);
    this.foods = new Set(foods);
  }
}

/** Mostly a way that is open, and often one towards the middle, so that snakes live to meet. */
function chooseInput(state, dice) {
  if (dice.oneIn(80)) return "leave";
  if (state.body.length === 0) return dice.pick(["join", "up"]);
  const open = HEADINGS.filter((way) =>
    !"#ox".includes(state.view[1 + MOVES[way][1]][1 + MOVES[way][0]])
  );
  const way = dice.pick(
    open.length === 0 || dice.oneIn(15)
      ? HEADINGS
      : [...open, ...open.filter((way) => way === state.heading)],
  );
  return dice.oneIn(4) ? `${way}+boost` : way;
}

test("crowded rounds play as the model does, with seats left and taken again", async () => {
  const seen = new Set();
  await forAll([anySeed], async (seed) => {
    const dice = new Dice(seed);
    const size = dice.between(11, 18);
    const players = Math.floor(size * size / 30);
    const game = await openGame("party", { size, players, seconds: 12 }, { seed });
    const model = new PartyModel(game);
    while (game.status === "running") {
      const inputs = upTo(players).map((seat) => chooseInput(game.state(1, seat), dice));
      game.stepAll(inputs);
      model.play(inputs);
      expect(
        upTo(players).map((seat) => `${game.scores[seat]}: ${game.state(0, seat).body.join(" ")}`),
      )
        .toEqual(model.snakes.map(({ score, body }) => `${score}: ${body.join(" ")}`));
    }
    const scores = model.snakes.map(({ score }) => score);
    for (const [seat, score] of scores.entries()) {
      const rank = 1 + scores.filter((other) => other > score).length;
      const ending = rank === 1
        ? { status: "won", cause: null }
        : { status: "lost", cause: "time" };
      expect(game.state(0, seat)).toMatchObject({ step: 120, rank, ...ending });
    }
    expect((await verifyReplay(game.replay())).scores).toEqual(scores);
    for (const key of Object.keys(model.seen)) seen.add(key);
    game.close();
  }, 40);
  const rules = ["swap lives", "swap dies", "meeting lives", "meeting dies", "felled", "on time"];
  expect(rules.filter((rule) => !seen.has(rule))).toEqual([]);
});
