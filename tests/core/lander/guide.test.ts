import { expect, test } from "vitest";
import { LanderProbe, Parts } from "../../../core-as/abi/lander.ts";
import { seededRandom } from "../../../scripts/players/random.ts";
import { openStage } from "../../support/stage.ts";

const ask = (core, question) => core.wasm.probe(question, 0, 0);

/** A simulated player who answers each change of the cue `latenessMs()` later. True if it lands. */
function followGuide({ game, core }, latenessMs) {
  const answers = [];
  let [cue, input] = [0, "none"];
  game.restart(1);
  while (game.status === "running") {
    if (ask(core, LanderProbe.WantsThrust) !== cue) {
      cue = 1 - cue;
      answers.push({ step: game.steps + latenessMs() / 10, input: cue ? "thrust" : "none" });
    }
    while (answers[0]?.step <= game.steps) input = answers.shift().input;
    game.step(input);
  }
  return game.status === "won";
}

test.each([700, 550, 400])("with %i fuel, following it 200 ms late lands", async (fuel) => {
  expect(followGuide(await openStage("lander", { fuel }), () => 200)).toBe(true);
});

test.each([
  [700, 150, 250, 95],
  [550, 150, 250, 80],
  [700, 100, 180, 75],
  [700, 220, 300, 55],
])(
  "with %i fuel, answering each cue %i to %i ms late lands at least %i times in 100",
  async (fuel, leastMs, mostMs, landings) => {
    const stage = await openStage("lander", { fuel });
    const random = seededRandom(1);
    const lateness = () => leastMs + 10 * Math.floor(random() * ((mostMs - leastMs) / 10 + 1));
    const flights = Array.from({ length: 100 }, () => followGuide(stage, lateness));
    expect(flights.filter(Boolean).length).toBeGreaterThanOrEqual(landings);
  },
);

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
  const { game, core } = await openStage("lander", { fuel });
  game.run("thrust", climb);
  game.run("none", rest);
  const foretold = {
    altitude: ask(core, LanderProbe.StopHeight) / Parts.Height,
    speed: ask(core, LanderProbe.ImpactSpeed) / Parts.Speed,
  };
  while (game.status === "running" && game.state().speed < 0) game.step("thrust");
  expect(game.state()).toMatchObject(foretold);
});

test("asking it changes nothing", async () => {
  const [guided, plain] = [await openStage("lander"), await openStage("lander")];
  while (plain.game.status === "running") {
    for (const question of [0, 1, 2]) ask(guided.core, question);
    for (const { game } of [guided, plain]) game.step(game.steps % 3 ? "none" : "thrust");
  }
  expect(guided.game.replay()).toEqual(plain.game.replay());
});
