// The moves of Arena and Party, written as plainly as the rules read.

import { STEP_X, STEP_Y } from "../../web/engine/binding/board.ts";
import { samePlace } from "./reference.ts";

const holds = (cells, cell) => cells.some((each) => samePlace(each, cell));

/** A game adds `ate(snake)` and `died({ snake, owner, met }, dying)`. */
export class CrowdModel {
  /** Once it is set, nothing more moves. */
  cause = null;
  /** How often each rule decided something, so that a test can tell that it met them all. */
  seen = {};

  constructor({ snakes, foods }, isWall) {
    this.snakes = snakes.map(({ body, growth }) => ({ body: [...body], growth, boosted: 0 }));
    this.foods = new Set(foods.map(String));
    this.isWall = isWall;
  }

  step(plans) {
    this.snakes.forEach((snake, index) => Object.assign(snake, plans[index]));
    this.#move(this.snakes.filter(({ body }) => body.length > 0), true);
    if (this.cause) return;
    const boosters = () => this.snakes.filter(({ body, boosts }) => body.length > 0 && boosts);
    this.#move(boosters(), false);
    for (const snake of boosters()) if (++snake.boosted % 4 === 0) snake.body.pop();
  }

  #move(movers, mayGrow) {
    for (const snake of movers) {
      const [x, y] = snake.body[0];
      snake.target = [x + STEP_X[snake.way], y + STEP_Y[snake.way]];
      snake.length = snake.body.length;
      if (mayGrow && snake.growth > 0) snake.growth--;
      else snake.body.pop();
    }
    const deaths = movers.map((snake) => this.#deathOf(snake, movers)).filter(Boolean);
    const dying = deaths.map(({ snake }) => snake);
    const survivors = movers.filter((snake) => !dying.includes(snake));
    for (const death of deaths) this.died(death, dying);
    for (const snake of survivors) {
      snake.body.unshift(snake.target);
      if (!this.foods.delete(String(snake.target))) continue;
      snake.growth++;
      this.ate(snake);
    }
    for (const snake of dying) {
      const isRemains = (cell, fromHead) =>
        fromHead % 2 === 0 && !survivors.some(({ body }) => holds(body, cell));
      for (const cell of snake.body.filter(isRemains)) this.foods.add(String(cell));
      snake.body = [];
    }
  }

  #deathOf(snake, movers) {
    const { target } = snake;
    const others = movers.filter((other) => other !== snake);
    const met = others.filter((other) => samePlace(other.target, target));
    const swapped = others.filter((other) =>
      samePlace(other.target, snake.body[0]) && samePlace(other.body[0], target)
    );
    const owner = this.snakes.find(({ body }) => holds(body, target));
    const outgrown = [...met, ...swapped].some(({ length }) => length >= snake.length);
    const dies = this.isWall(target) || (owner && !swapped.includes(owner)) || outgrown;

    const kind = swapped.length ? "swap" : met.length ? "meeting" : "alone";
    const key = `${kind} ${dies ? "dies" : "lives"}`;
    this.seen[key] = (this.seen[key] ?? 0) + 1;
    return dies && { snake, owner, met };
  }
}
