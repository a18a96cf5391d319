// What holds for every game is in the conformance suite.

import { expect, test } from "vitest";
import { openGame, Playback, verifyReplay } from "../../web/engine/mod.ts";

const open = (settings) => openGame("classic", {}, { seed: 1, ...settings });

test("snapshots of different branches each keep their own replay", async () => {
  const game = await open();
  game.step("up");
  const fork = game.save();
  const branches = ["left", "right"].map((turn) => {
    game.restore(fork);
    for (let lap = 0; lap < 600; lap++) for (const input of [turn, "up"]) game.step(input);
    return [game.save(), game.replay()];
  });
  expect(branches.map(([, { inputs }]) => inputs.slice(0, 3))).toEqual(["ULU", "URU"]);
  for (const [snapshot, replay] of branches) {
    game.restore(snapshot);
    expect((await verifyReplay(game.replay())).replay).toEqual(replay);
  }
});

test("the autopilot's mark follows a restore, and the autopilot plays on from one", async () => {
  const game = await open({ pilot: true });
  const start = game.save();
  game.autopilot(200);
  const [piloted, { hash }] = [game.save(), game];
  game.restore(start);
  expect(game.replay().player).toBe("bot");
  game.autopilot(200);
  expect(game.hash).toBe(hash);

  const plain = await open();
  plain.restore(piloted);
  expect(plain.replay().player).toBe("pilot");
});

test("after a restore with a seed there is no replay, until a plain one", async () => {
  const game = await open();
  const start = game.save();
  game.restore(start, { seed: 5 });
  game.restore(game.save());
  expect([game.hasReplay, game.replayRoom]).toEqual([false, 0]);
  expect(() => game.replay()).toThrow(expect.objectContaining({ code: "no-replay" }));
  game.restore(start);
  expect(game.replay().steps).toBe(0);
});

test("what does not fit is refused, and changes nothing", async () => {
  const game = await open();
  const start = game.save();
  const other = (await openGame("classic", { level: 1 })).save();
  game.step("up");
  expect(() => game.restore(other)).toThrow("the snapshot is of classic?level=1&walls=false");
  expect(() => game.restore({ ...start })).toThrow("it must come from save");
  expect(() => game.restore(start, { sead: 1 })).toThrow('setting is "sead"');
  expect(() => game.restore(start, { seed: -1 })).toThrow("seed is -1");
  expect(() => game.restore(start, 7)).toThrow("settings are 7");
  expect(game.replay().inputs).toBe("U");
  game.close();
  expect(() => game.save()).toThrow("closed");
  expect(() => game.restore(start)).toThrow("closed");
});

test("a playback refuses a game that was moved under it", async () => {
  const game = await open();
  const start = game.save();
  game.run("none", 9);
  const playback = new Playback(game, game.replay());
  game.restore(start);
  playback.advance(5);
  game.restore(start);
  expect(() => playback.advance()).toThrow("at step 0; it must be");
});
