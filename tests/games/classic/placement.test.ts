import { expect, test } from "vitest";
import { openGame } from "../../../web/engine/mod.ts";
import { expectUniform, tally, upTo } from "../../support/property.ts";
import { arrange, openStage, serpentine } from "../../support/stage.ts";

test("on an open board, every free cell is equally likely", async () => {
  const game = await openGame("classic");
  const places = upTo(8000).map((seed) => {
    game.restart(seed);
    const { x, y } = game.state().items[0];
    return [x, y];
  });
  expectUniform(tally(places), 220 - 9);
  expect(places.filter(([x, y]) => y === 10 && x >= 11)).toEqual([]);
});

test("on a crowded board, where blind tries mostly fail, too", async () => {
  const { game, scene } = await openStage("classic");
  const body = serpentine(20, 11).slice(0, 208).reverse();
  const places = upTo(3000).map((seed) => {
    game.restart(seed);
    arrange(scene, { body });
    game.step();
    const { x, y } = scene.items()[0];
    return [x, y];
  });
  expectUniform(tally(places), 12);
});

test("every prize from 20 to 50 is equally likely", async () => {
  const { game, scene } = await openStage("classic");
  const values = upTo(3000).map((seed) => {
    game.restart(seed);
    for (let meal = 0; meal < 5; meal++) {
      arrange(scene, { body: [[0, 0]], items: [{ kind: "food", x: 1, y: 0 }] });
      game.step();
    }
    return game.state().items.find(({ kind }) => kind === "prize").value;
  });
  expectUniform(tally(values), 31);
  expect([Math.min(...values), Math.max(...values)]).toEqual([20, 50]);
});
