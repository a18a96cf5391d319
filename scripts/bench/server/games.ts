// Bodies for `POST /api/scores`: the lightest that the server takes, and the heaviest.

import type { Heading } from "../../../web/engine/binding/inputs.ts";
import type { Game } from "../../../web/engine/game.ts";
import { menuSetups } from "../../../web/engine/menu.ts";
import { openGame } from "../../../web/engine/open.ts";
import { SHARED_REPLAY_LIMITS } from "../../../web/scores/api.ts";

/** Plays seed after seed, until `count` games are ones that `play` is content with. */
function bodiesOf(game: Game, count: number, play: () => boolean): string[] {
  const bodies: string[] = [];
  for (let seed = 0; bodies.length < count; seed++) {
    if (seed > 100 * count) throw new Error(`too few games of ${game.mode} went as planned`);
    game.restart(seed);
    if (!play() || game.status === "running" || game.score < 0) continue;
    bodies.push(
      JSON.stringify({ name: `Bench ${seed}`, replay: game.replay({ player: "person" }) }),
    );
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

const SIGHT = 6;
const MOVES = { up: [0, -1], right: [1, 0], down: [0, 1], left: [-1, 0] };

/** The way of a simulated player who only wants room, and distance from rivals' heads. */
function safestWay(view: readonly string[]): Heading {
  const heads = view.flatMap((row, y) => [...row.matchAll(/X/g)].map(({ index }) => [index, y]));
  const ways = Object.entries(MOVES).map(([way, [dx, dy]]) => {
    const [x, y] = [SIGHT + dx, SIGHT + dy];
    let room = 0;
    while (room < SIGHT && ".*".includes(view[y + dy * room][x + dx * room])) room++;
    const distances = heads.map((head) => Math.abs(head[0] - x) + Math.abs(head[1] - y));
    return { way: way as Heading, safety: room && room + 2 * Math.min(2 * SIGHT, ...distances) };
  });
  return ways.reduce((best, each) => each.safety > best.safety ? each : best).way;
}

/** A whole round on the menu's largest board. */
export async function largestArena(): Promise<string[]> {
  const game = await openGame("arena", menuSetups("arena").at(-1)!.options);
  return bodiesOf(game, 1, () => {
    while (game.step(safestWay(game.state(SIGHT).view)) === "running");
    return game.status === "won";
  });
}
