// The threshold between a copy of the pilot and honest play, measured on simulated players.

import { expect, test } from "vitest";
import { ArenaPlayer, STYLES } from "../../scripts/players/arena/player.ts";
import { aimingPlayer, beatTapper } from "../../scripts/players/turbo/player.ts";
import { catalog, MODES } from "../../web/engine/catalog.ts";
import { menuSetups } from "../../web/engine/menu.ts";
import { openGame } from "../../web/engine/open.ts";
import {
  COPIED_TURNS,
  copiesPilot,
  MOST_STEPS_COMPARED,
  sharedOpening,
} from "../../web/server/check/pilot_copy.ts";
import { greedyInput } from "../support/players.ts";
import { expectRefusal, startSite } from "./client.ts";
import { longGame } from "./games.ts";

/** Raise it to measure more widely. */
const SEEDS = Number(Deno.env.get("COIL_TEST_SEEDS") ?? 4);

const WITH_CHANCE = MODES.filter((mode) => !catalog[mode].isChanceless && !catalog[mode].seats);

/** The easiest, a middling and the hardest on the menu. */
function setupsOf(mode) {
  const all = menuSetups(mode);
  return [...new Set([all[0], all[all.length >> 1], all.at(-1)])];
}

/** Each makes, for a game at its start, the function that plays a step of it. */
async function playersOf(mode) {
  const { chooseInput } = await import(`../games/${mode}/player.ts`);
  const choosers = new Set([chooseInput, ...mode === "expanse" ? [greedyInput] : []]);
  const pressing = (game, player) => () => game.step(player()[0] ?? "none");
  return [
    ...[...choosers].map((choose) => (game) => () => game.step(choose(game.state()))),
    ...Object.values(mode === "arena" ? STYLES : {}).map((style) => (game) => {
      const player = new ArenaPlayer(game.sceneOf(0), style, game.seed);
      return () => game.step(player.choose());
    }),
    ...mode !== "turbo" ? [] : [
      (game) => pressing(game, aimingPlayer(game, 0)),
      (game) => pressing(game, beatTapper(game, 100, true)),
    ],
  ];
}

/** Plays on for as long as the game is still the pilot's. */
async function openingWithPilot(game, step) {
  for (let steps = 16;; steps *= 2) {
    while (game.steps < steps && game.status === "running") step();
    const shared = await sharedOpening(game.replay());
    if (shared.steps < steps) return shared;
  }
}

test.for(WITH_CHANCE)("in %s, simulated players part from the pilot early", async (mode) => {
  let most = 0;
  for (const { options } of setupsOf(mode)) {
    const game = await openGame(mode, options);
    for (const player of await playersOf(mode)) {
      for (let seed = 0; seed < SEEDS; seed++) {
        game.restart(seed);
        most = Math.max(most, (await openingWithPilot(game, player(game))).turns);
      }
    }
    game.close();
  }
  expect(most).toBeLessThan(COPIED_TURNS / 2);
});

test.for(WITH_CHANCE)("in %s, the pilot's own opening is recognised", async (mode) => {
  for (const { options } of setupsOf(mode)) {
    const game = await openGame(mode, options, { seed: 1, pilot: true });
    const turns = () => game.replay().inputs.match(/[urdl]/gi)?.length ?? 0;
    while (turns() <= COPIED_TURNS && game.autopilot(50) > 0);
    expect(await copiesPilot(game.replay())).toBe(true);
    game.close();
  }
});

test("the pilot plays no further than a game follows it", async () => {
  const { steps } = await sharedOpening(await longGame(2 * MOST_STEPS_COMPARED));
  expect(steps).toBeLessThan(30);
});

test("the pilot's game is refused as a person's, whatever its end, but not its flight", async () => {
  const site = await startSite();
  const game = await openGame("classic", { walls: true }, { seed: 1, pilot: true });
  game.autopilot(600);
  game.run("none", 100);
  expectRefusal(await site.send("Ann", { ...game.replay(), player: "person" }), 422, "pilot-copy");
  game.close();

  const flight = await openGame("lander", {}, { pilot: true });
  flight.autopilot(1e4);
  expect((await site.send("Ann", { ...flight.replay(), player: "person" })).status).toBe(201);
  flight.close();
});
