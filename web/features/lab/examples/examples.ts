// Bots to start from, of rising skill. Each is written for one game, so that it has no line that
// the game does not need. Their comments are in the player's language.

import type { Mode } from "../../../engine/catalog.ts";
import type { Notes } from "../texts.ts";
import { LANDER_BOTS } from "./lander.ts";
import { board, orbs, rainbow, type Senses, tiles, world } from "./senses.ts";
import { SNAKE_BOTS } from "./snake.ts";

export const EXAMPLES = ["first", "second", "third"] as const;
export type Example = (typeof EXAMPLES)[number];

const SENSES: Record<Exclude<Mode, "lander">, (notes: Notes) => Senses> = {
  classic: board,
  orbs,
  rainbow,
  rush: board,
  sandbox: board,
  turbo: board,
  expanse: world,
  arena: world,
  trial: tiles,
  remix: tiles,
  party: world,
};

export function codeOf(example: Example, mode: Mode, notes: Notes): string {
  return mode === "lander"
    ? LANDER_BOTS[example](notes)
    : SNAKE_BOTS[example](notes, SENSES[mode](notes));
}
