// What every game in the catalog must do, whatever its rules.

import { isDeepStrictEqual } from "node:util";
import { describe, expect, test } from "vitest";
import { loadBinary } from "../../web/engine/binding/binaries_embedded.ts";
import { catalog } from "../../web/engine/catalog.ts";
import { MODES, openGame, parseReplay, verifyReplay } from "../../web/engine/mod.ts";
import { inputTexts } from "../../web/engine/replay/format.ts";
import { eachInput } from "../../web/engine/replay/runs.ts";
import { isChanceless, setupKey } from "../../web/engine/setup.ts";
import { randomInputs } from "../support/players.ts";
import { startOn } from "../support/stage.ts";
import { firstAndLast } from "./goldens.ts";

const STEPS = 300;

const SETUPS = new Map(
  MODES.flatMap((mode) => firstAndLast(mode))
    .map((setup) => [setupKey(setup), setup]),
);

describe.each([...SETUPS])("%s", (_key, { mode, options }) => {
  const open = (seed, build) => openGame(mode, options, { seed, build });

  function play(game, inputSeed = 1) {
    for (const input of randomInputs(mode, inputSeed, STEPS)) game.step(input);
    return { ...game.state(), hash: game.hash };
  }

  async function outcome(seed, build) {
    const game = await open(seed, build);
    const result = play(game);
    game.close();
    return result;
  }

  /** `openGame` reuses instances, so only a module of its own gives one that never held a game. */
  async function freshOutcome(seed) {
    const module = await WebAssembly.compile(await loadBinary("core.vector"));
    const { game } = await startOn(module, mode, options, seed);
    return play(game);
  }

  /** What can be seen as the autopilot plays on. The hash is left out: it holds the seed itself. */
  function sights(game) {
    return Array.from({ length: 3 }, () => (game.autopilot(STEPS / 3), game.state()));
  }

  test("the same seed gives the same game", async () => {
    const first = await outcome(7);
    expect(first.step).toBeGreaterThan(0);
    expect(await outcome(7)).toEqual(first);
  });

  test("another seed gives another game, unless it is one without chance", async () => {
    const game = await openGame(mode, options, { seed: 7, pilot: true });
    const first = sights(game);
    game.restart(8);
    expect(isDeepStrictEqual(sights(game), first)).toBe(isChanceless({ mode, options }));
    game.close();
  });

  test("save, play on, restore and play again gives the same game, in any instance and build", async () => {
    const game = await openGame(mode, options, { seed: 7, pilot: true });
    game.autopilot(10);
    const [snapshot, saved] = [game.save(), game.state()];
    game.autopilot(STEPS);
    const bySeat = inputTexts(game.replay()).map((
      text,
    ) => [...eachInput(text, catalog[mode].inputs)]);
    const steps = bySeat[0].map((_, step) => bySeat.map((own) => own[step])).slice(snapshot.steps);
    const ending = [game.hash, game.state(), game.replay()];
    const playOn = (each) => {
      const hashes = steps.map((inputs) => (each.stepAll(inputs), each.hash));
      return [hashes, each.state(), each.replay()];
    };
    game.restore(snapshot);
    const expected = playOn(game);
    expect([expected[0].at(-1), ...expected.slice(1)]).toEqual(ending);
    for (const each of [game, await open(8), await open(9, "scalar")]) {
      play(each, 2);
      each.restore(snapshot);
      expect(each.state()).toEqual(saved);
      expect(playOn(each)).toEqual(expected);
      each.close();
    }
  });

  test("a restore with a seed keeps what is there, and draws what is to come by that seed", async () => {
    const game = await openGame(mode, options, { seed: 7, pilot: true });
    const [snapshot, saved] = [game.save(), game.state()];
    const [first, other, again] = [1, 2, 1].map((seed) => {
      game.restore(snapshot, { seed });
      expect(game.state()).toEqual(saved);
      return sights(game);
    });
    expect(again).toEqual(first);
    expect(isDeepStrictEqual(other, first)).toBe(isChanceless({ mode, options }));
    game.close();
  });

  test("the scalar build plays as the vector build does", async () => {
    expect(await outcome(7, "scalar")).toEqual(await outcome(7, "vector"));
  });

  test("a restarted game equals a fresh one", async () => {
    const expected = await freshOutcome(2 ** 32 - 1);
    const game = await open(3);
    play(game, 2);
    game.restart(2 ** 32 - 1);
    expect(play(game)).toEqual(expected);
    game.close();
  });

  test("an instance that held other games equals a fresh one", async () => {
    const expected = await freshOutcome(7);
    for (const other of MODES) {
      const game = await openGame(other);
      game.run("none", 20);
      game.close();
    }
    expect(await outcome(7)).toEqual(expected);
  });

  test("looking at the state changes nothing", async () => {
    const game = await open(7);
    for (const input of randomInputs(mode, 1, STEPS)) {
      game.state(game.steps % 50 === 0 ? 100 : 1);
      game.step(input);
    }
    expect(game.hash).toBe((await outcome(7)).hash);
    game.close();
  });

  test("a replay round-trips through a file", async () => {
    const game = await open(7);
    const { step, score, status, hash } = play(game);
    const verdict = await verifyReplay(parseReplay(JSON.stringify(game.replay())));
    expect(verdict).toMatchObject({ steps: step, score, status, hash, replay: game.replay() });
    game.close();
  });

  test("many steps in one call equal single steps", async () => {
    const [batched, single] = [await open(7), await open(7)];
    batched.run("none", STEPS);
    for (let step = 0; step < STEPS; step++) single.step();
    expect(batched.replay()).toEqual(single.replay());
    batched.close();
    single.close();
  });

  test("nothing changes after the end", async () => {
    const game = await open(7);
    for (let round = 0; round < 1000 && game.status === "running"; round++) play(game, round);
    expect(game.status).not.toBe("running");
    const [state, replay] = [game.state(), game.replay()];
    play(game);
    expect([game.state(), game.replay()]).toEqual([state, replay]);
    game.close();
  });
});
