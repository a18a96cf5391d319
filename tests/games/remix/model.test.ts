import { expect, test } from "vitest";
import { Dice } from "../../../scripts/players/random.ts";
import { tileClaims, tileRows } from "../../../scripts/soak/tile_invariants.ts";
import { TWISTS } from "../../../web/engine/binding/tiles/symbols.ts";
import { openGame, verifyReplay } from "../../../web/engine/mod.ts";
import { anySeed, expectUniform, forAll, tally, upTo } from "../../support/property.ts";
import { samePlace } from "../../support/reference.ts";
import { boardOf, takeBrick, TileModel } from "../../support/tile_model.ts";

const STEPS = 150;
const PLACED = /[*!aLQ_]/g;

/** Chance places the food and all that comes with it, so those are taken from the game after each step. */
class RemixModel extends TileModel {
  takePlaced(game) {
    const rows = tileRows(game.sceneOf(0));
    for (const [x, y] of this.cells) {
      if ((rows[y][x] + this.laid([x, y])).match(PLACED)) {
        this.lay([x, y], rows[y][x].match(PLACED)?.[0] ?? ".");
      }
    }
    this.items = game.state(0).items;
  }

  /** All that came with the food goes with it. */
  eat(cell) {
    super.eat(cell);
    const { serving } = this.items.find(({ x, y }) => samePlace([x, y], cell));
    const others = this.items.filter((item) =>
      item.serving === serving && !samePlace([item.x, item.y], cell)
    );
    const pair = others.find(({ kind }) => kind === "food");
    this.jump = pair && { from: cell, to: [pair.x, pair.y] };
    for (const { x, y } of others) this.lay([x, y], ".");
  }

  takeJump() {
    const { from, to } = this.jump ?? {};
    this.jump = undefined;
    if (!to) return;
    const landings = this.snakes.map(([{ cell }]) =>
      samePlace(cell, from) ? to : this.opposite(to)
    );
    if (landings.some((cell) => this.tileAt(cell) !== "." || this.segmentsOn(cell).length > 0)) {
      return;
    }
    this.snakes.forEach(([head], number) => head.cell = landings[number]);
    this.seen.add("jump");
  }
}

/** The dark changes no move, but would hide from the model which food goes with which. */
async function playBesideModel(twists, seed) {
  const dice = new Dice(seed);
  const options = {
    twists: twists.join(),
    size: dice.pick(["small", "medium"]),
    foods: dice.pick([1, 3, 5]),
  };
  const game = await openGame("remix", options, { seed });
  const lit = await openGame("remix", { ...options, twists: options.twists.replace("dark", "") }, {
    seed,
  });
  const { width, height, body } = game.state(0);
  const rows = Array(height).fill(".".repeat(width));
  const model = new RemixModel({ rows, twists, start: body.at(-1), heading: "right", length: 3 });
  for (const _ of upTo(2)) model.move("none");
  model.takePlaced(lit);
  while (game.status === "running" && game.steps < STEPS) {
    const [input, meals] = [model.chooseInput(dice), model.meals];
    for (const each of [game, lit]) each.step(input);
    model.move(input);
    model.takeJump();
    const board = boardOf(game);
    if (model.meals > meals) model.digest();
    if (model.moulted.size > 0 && !board.rows.join("").includes("m")) model.moulted.clear();
    const placedOn = model.cells.filter(([x, y]) =>
      board.rows[y][x] === "#" && model.laid([x, y]).match(PLACED)
    );
    expect(placedOn).toEqual([]);
    if (model.meals > meals) takeBrick(model, meals, board.rows);
    model.takePlaced(lit);
    expect(board).toEqual(model.board);
    expect(game.score).toBe(model.meals);
    const claims = Object.entries(tileClaims(game.sceneOf(0), true));
    expect(claims.filter(([, holds]) => !holds), `${options.twists} on seed ${seed}`).toEqual([]);
  }
  expect((await verifyReplay(game.replay())).hash).toBe(game.hash);
  for (const each of [game, lit]) each.close();
  return model.seen;
}

test("every pair of twists plays as the model does, and keeps the invariants", async () => {
  const seen = new Set();
  for (const [first, one] of TWISTS.entries()) {
    for (const [second, other] of TWISTS.slice(first).entries()) {
      for (const each of await playBesideModel([one, other], 13 * first + second)) seen.add(each);
    }
  }
  expect([..."*!aQ_", "jump", "gap", "brick", "waited"].filter((rule) => !seen.has(rule))).toEqual(
    [],
  );
});

test("so do larger mixes", () =>
  forAll([anySeed], async (seed) => {
    const dice = new Dice(seed + 1);
    await playBesideModel(TWISTS.filter(() => dice.oneIn(2)), seed);
  }, 30));

test("no mix starts with something in the way", () =>
  forAll([anySeed], async (seed) => {
    const game = await openGame("remix", {
      twists: TWISTS.slice(1, -1).join(),
      size: "small",
      foods: 5,
    }, { seed });
    const { view } = game.state(3);
    expect(view[3].slice(4)).toMatch(/^[.*a_]{3}$/);
    game.close();
  }));

test("plain food falls on every free cell alike", async () => {
  const game = await openGame("remix", { size: "small" });
  const places = upTo(4000).map((
    seed,
  ) => (game.restart(seed), game.state(0).items.map(({ x, y }) => [x, y])));
  expectUniform(tally(places), 10 * 9 - 3);
});

test("a snake that fills the board has won", async () => {
  const game = await openGame("remix", { size: "small" }, { seed: 1 });
  // Up and down the columns, and back along the top row.
  const next = ([x, y]) => {
    if (y === 0) return x === 0 ? "down" : "left";
    if (x % 2 === 0) return y === 8 ? "right" : "down";
    return y === 1 && x < 9 ? "right" : "up";
  };
  while (game.status === "running") game.step(next(game.state(0).body[0]));
  expect([game.status, game.score]).toEqual(["won", 10 * 9 - 3]);
});
