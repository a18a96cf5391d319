import type { InputName } from "../../engine/binding/inputs.ts";
import { catalog, type Mode } from "../../engine/catalog.ts";
import type { Game } from "../../engine/game.ts";

/** What a bot may answer. Emptying and taking a seat are a room's business. */
export function inputsOf(mode: Mode): InputName[] {
  return catalog[mode].inputs.filter((input) => input !== "leave" && input !== "join");
}

/** A dead snake in Party has nothing to steer, and no head for a bot to read. */
export function waitsToReturn(state: object): boolean {
  return (state as { body?: unknown[] }).body?.length === 0;
}

/** Plays a step with the bot's input in seat 0, and the autopilot in any other seat. */
export function stepWithBot(game: Game, input: InputName): void {
  game.stepAll(Array.from({ length: game.seats }, (_, seat) => seat ? game.advice(seat) : input));
}
