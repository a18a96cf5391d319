// Bodies for `POST /api/scores`: the lightest that the server takes, and the heaviest.

import type { Game } from "../../web/engine/game.ts";
import { openGame } from "../../web/engine/open.ts";
import { SHARED_REPLAY_LIMITS } from "../../web/scores/api.ts";

/** Plays seed after seed, until `count` games are ones that `play` is content with. */
function bodiesOf(game: Game, count: number, play: () => boolean): string[] {
  const bodies: string[] = [];
  for (let seed = 0; bodies.length < count; seed++) {
    if (seed > 100 * count) throw new Error(`too few games of ${game.mode} went as planned`);
    game.restart(seed);
    if (!play() || game.status === "running" || game.score < 0) continue;
    bodies.push(JSON.stringify({ name: "Bench", replay: game.replay({ player: "person" }) }));
  }
  game.close();
  return bodies;
}

export async function shortClassic(count: number): Promise<string[]> {
  const game = await openGame("classic", { level: 1, walls: true });
  return bodiesOf(game, count, () => game.run("none", 100) > 0);
}

/** At both limits at once: all the steps allowed, and turns until the bytes are nearly used up. */
export async function longestClassic(count: number): Promise<string[]> {
  const { steps, bytes } = SHARED_REPLAY_LIMITS;
  const game = await openGame("classic", { level: 1 });
  return bodiesOf(game, count, () => {
    // A lap of 10 by 2 cells is written `U L8. D R8.`, and its cells soon hold nothing to eat.
    for (let lap = 0; lap < bytes / 8 - 16 && game.status === "running"; lap++) {
      game.run("left", 9);
      game.step("up");
      game.run("right", 9);
      game.step("down");
    }
    game.run("left", steps - 3 - game.steps);
    for (const input of ["up", "right", "down"] as const) game.step(input);
    return game.steps === steps;
  });
}
