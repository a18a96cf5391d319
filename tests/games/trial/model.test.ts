import { expect, test } from "vitest";
import { Dice } from "../../../scripts/players/random.ts";
import { randomLevel } from "../../../scripts/soak/random_level.ts";
import { tileRows } from "../../../scripts/soak/tile_invariants.ts";
import { writeLevel } from "../../../web/engine/binding/tiles/level.ts";
import { openGame, verifyReplay } from "../../../web/engine/mod.ts";
import { anySeed, forAll } from "../../support/property.ts";
import { boardOf, takeBrick, TileModel } from "../../support/tile_model.ts";

const STEPS = 120;

test("random levels with random twists play as the model does", async () => {
  const seen = new Set();
  await forAll([anySeed], async (seed) => {
    const dice = new Dice(seed);
    const level = randomLevel(dice);
    const game = await openGame("trial", { level: writeLevel(level) }, { seed });
    const y = level.rows.findIndex((row) => row.includes("S"));
    const model = new TileModel({ ...level, start: [level.rows[y].indexOf("S"), y] });
    let [timeMs, waitMs] = [0, level.ms];
    while (game.status === "running" && game.steps < STEPS) {
      const [input, boosts, meals] = [model.chooseInput(dice), dice.oneIn(3), model.meals];
      game.step(boosts ? `${input}+boost` : input);
      if ((timeMs += waitMs) > 1000 * level.limit) {
        expect([game.cause, game.score]).toEqual(["time", 0]);
        seen.add("time");
        break;
      }
      const tiles = model.move(input) ?? [];
      const factor = ({ "+": 0.5, "-": 2 }[tiles[0]] ?? 1) * (boosts ? 0.5 : 1);
      if (!model.cause) waitMs = Math.max(4, Math.floor(level.ms * factor));
      const won = tiles.includes("E");
      if (model.meals > meals && !won) {
        model.digest();
        takeBrick(model, meals, tileRows(game.sceneOf(0)));
      }
      // The beat stops with the game.
      if (won || model.cause) model.steps--;
      expect(boardOf(game)).toEqual(model.board);
      expect(game.state(0)).toMatchObject({
        timeMs,
        intervalMs: waitMs,
        score: won ? 1000 * level.limit - timeMs : 0,
        status: won ? "won" : model.cause ? "lost" : "running",
      });
    }
    expect((await verifyReplay(game.replay())).hash).toBe(game.hash);
    for (const each of model.seen) seen.add(each);
    game.close();
  }, 250);
  const rules = [..."*xaAo%=|+-<E", "portal", "gap", "brick", "waited", "wall", "self", "time"];
  expect(rules.filter((rule) => !seen.has(rule))).toEqual([]);
});
