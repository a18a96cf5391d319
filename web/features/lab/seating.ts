import type { InputName } from "../../engine/binding/inputs.ts";
import type { Game } from "../../engine/game.ts";

/** Plays a step with the bot's input in seat 0, and the autopilot in any other seat. */
export function stepWithBot(game: Game, input: InputName): void {
  game.stepAll(Array.from({ length: game.seats }, (_, seat) => seat ? game.advice(seat) : input));
}
