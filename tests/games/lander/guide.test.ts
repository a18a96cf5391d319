import { expect, test } from "vitest";
import { LanderProbe, Parts } from "../../../core-as/games/lander/abi.ts";
import { followGuide } from "../../../scripts/players/lander.ts";
import { Dice } from "../../../scripts/players/random.ts";
import { COUNTDOWN_STEPS, Cues } from "../../../web/games/lander/cues.ts";
import { openStage } from "../../support/stage.ts";

const ask = (scene, question) => scene.probe(question);

const REACTIONS_MS = Array.from({ length: 11 }, (_, place) => 200 + 20 * place);

test.each([
  ["waits for each word", false],
  ["goes by the countdown", true],
])(
  "on a first flight, a simulated player who %s lands four times in five",
  async (_, anticipates) => {
    const { game } = await openStage("lander");
    for (const reactionMs of REACTIONS_MS) {
      const dice = new Dice(reactionMs);
      const landings = Array.from({ length: 100 })
        .filter(() => followGuide(game, { reactionMs, anticipates }, dice));
      expect(landings.length, `${reactionMs} ms`).toBeGreaterThanOrEqual(80);
    }
  },
);

test("a cue is counted down to, stays until it is answered, and goes with a new flight", async () => {
  const { game, scene } = await openStage("lander");
  const cues = new Cues();
  const countdowns = [];
  for (let cue; (cue = cues.next(scene)).word === "wait"; game.step("none")) {
    countdowns.push(Math.round(cue.countdown * COUNTDOWN_STEPS));
  }
  expect(countdowns.slice(-80)).toEqual(Array.from({ length: 80 }, (_, place) => 80 - place));
  game.run("none", 30);
  expect(cues.next(scene)).toEqual({ word: "burn" });
  game.restart(1);
  expect(cues.next(scene).word).toBe("wait");
});

test.each([
  [700, 0, 100],
  [700, 0, 137],
  [700, 0, 180],
  [400, 200, 250],
])("with %i fuel, after a climb of %i steps and a rest of %i, it foretells a burn exactly", async (
  fuel,
  climb,
  rest,
) => {
  const { game, scene } = await openStage("lander", { fuel });
  game.run("thrust", climb);
  game.run("none", rest);
  const foretold = {
    altitude: ask(scene, LanderProbe.StopHeight) / Parts.Height,
    speed: ask(scene, LanderProbe.ImpactSpeed) / Parts.Speed,
  };
  while (game.status === "running" && game.state().speed < 0) game.step("thrust");
  expect(game.state()).toMatchObject(foretold);
});

test("asking it changes nothing", async () => {
  const [guided, plain] = [await openStage("lander"), await openStage("lander")];
  while (plain.game.status === "running") {
    for (const question of [0, 1, 2]) ask(guided.scene, question);
    for (const { game } of [guided, plain]) game.step(game.steps % 3 ? "none" : "thrust");
  }
  expect(guided.game.replay()).toEqual(plain.game.replay());
});
