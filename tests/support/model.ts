import { expect } from "vitest";
import { randomInputs } from "./players.ts";

const STEPS = 600;

/**
 * Plays a game and its reference model side by side, as `chooseInput` would but for a whim now and
 * then. `stepModel(model, input, state)` may take from `state` only what chance decides.
 */
export function playBesideModel(game, chooseInput, stepModel) {
  const model = game.state();
  for (const [index, whim] of randomInputs(game.mode, game.seed, STEPS).entries()) {
    if (model.status !== "running") break;
    const input = index % 12 === 0 ? whim : chooseInput(model);
    game.step(input);
    const state = game.state();
    stepModel(model, input, state);
    expect(JSON.stringify(state)).toBe(JSON.stringify(model));
  }
  return model;
}
