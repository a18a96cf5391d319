import { describe, expect, onTestFinished, test } from "vitest";
import { checkSetup, MODES, openGame } from "../../web/engine/mod.ts";
import { Match } from "../../web/ui/game/match.ts";

const OPEN_FIELD = { width: 200, height: 200, walls: false };

/** A match that started at time 0. */
async function started(mode, options) {
  const match = await Match.open({ ...checkSetup(mode, options), seed: 1 });
  onTestFinished(() => match.close());
  await match.restart();
  match.play(0);
  return match;
}

/** Draws frames up to `endMs`, delivering each `[atMs, act]` just before the first frame after it. */
function runFrames(match, hertz, endMs, events = []) {
  const waiting = [...events];
  for (let frame = 1, nowMs = 0; nowMs < endMs; frame++) {
    nowMs = Math.min(endMs, frame * 1000 / hertz);
    while (waiting[0]?.[0] <= nowMs) waiting[0][1](waiting.shift()[0]);
    match.advanceTo(nowMs);
  }
}

const inputsOf = (match) => match.game.replay().inputs;

test.each(MODES)("warming up on its first steps leaves no trace in %s", async (mode) => {
  const [{ game, scene }, fresh] = [await started(mode), await openGame(mode, {}, { seed: 1 })];
  onTestFinished(() => fresh.close());
  expect([game.state(), scene.eventCount]).toEqual([fresh.state(), fresh.sceneOf(0).eventCount]);
  for (const each of [game, fresh]) each.run("none", 20);
  expect(game.replay()).toEqual(fresh.replay());
});

describe.each([30, 60, 144])("on a %i Hz display", (hertz) => {
  test.each([2, 8, 100])("a step of %i ms keeps its rate", async (ms) => {
    const match = await started("sandbox", { ...OPEN_FIELD, ms });
    runFrames(match, hertz, 2001);
    expect(match.game.steps).toBe(2000 / ms);
  });

  test("each key goes to the step in which it was pressed", async () => {
    const match = await started("sandbox", { ...OPEN_FIELD, ms: 8 });
    runFrames(match, hertz, 81, [
      [17, (at) => match.steer("up", at)],
      [33, (at) => match.steer("left", at)],
    ]);
    expect(inputsOf(match)).toBe("2.U.L5.");
  });

  test("the same presses make the same landing", async () => {
    const match = await started("lander");
    runFrames(match, hertz, 4000, [[1375, (at) => match.hold("Space", at)]]);
    expect(match.game.state()).toMatchObject({ status: "won", step: 375, score: 363 });
    expect(match.phase.value).toBe("over");
  });
});

describe("queued turns, heading right", () => {
  test.each([
    ["two quick turns take a step each", ["up", "left"], "UL2."],
    ["a sidestep loses neither key", ["up", "right"], "UR2."],
    [
      "the opposite key does nothing, and takes no place",
      ["left", "right", "up", "down", "left"],
      "UL2.",
    ],
    ["a third turn does not wait", ["up", "left", "down"], "UL2."],
    ["a diagonal turns from the last turn waiting", ["up-right", "up-right"], "UR2."],
  ])("%s", async (_name, presses, inputs) => {
    const match = await started("sandbox", OPEN_FIELD);
    for (const direction of presses) match.steer(direction, 10);
    runFrames(match, 60, 401);
    expect(inputsOf(match)).toBe(inputs);
  });
});

test("Classic's early steps are kept for playback", async () => {
  const match = await started("classic");
  const up = (at) => match.steer("up", at);
  runFrames(match, 60, 331, [[130, up], [145, up]]);
  expect(match.game.replay()).toMatchObject({ inputs: ".U2.", early: "2@30 3@15" });
});

test("a late frame catches up, but a stall pauses", async () => {
  const match = await started("classic");
  match.advanceTo(250);
  expect([match.game.steps, match.phase.value]).toEqual([2, "playing"]);
  match.advanceTo(501);
  expect([match.game.steps, match.phase.value]).toEqual([2, "paused"]);
});

test("a key stamped before the last frame does not wind the clock back", async () => {
  const match = await started("classic");
  match.advanceTo(110);
  match.steer("up", 95);
  match.advanceTo(209);
  expect(match.game.replay()).toMatchObject({ inputs: ".U", early: "2@10" });
});

test("a pause ignores steering, counts down, and keeps the time left to the next step", async () => {
  const match = await started("classic");
  match.pause(170);
  match.steer("up", 500);
  match.play(5000);
  const beats = [5100, 5400, 5700, 5929].map((nowMs) => {
    match.advanceTo(nowMs);
    return match.countdown.value;
  });
  expect(beats).toEqual([3, 2, 1, 0]);
  expect(inputsOf(match)).toBe(".");
  match.advanceTo(5930);
  expect(inputsOf(match)).toBe("2.");
});

describe("a turn in a pause, heading right", () => {
  const press = (direction, atMs) => (match) => match.steer(direction, atMs, direction);
  const lift = (direction, atMs) => (match) => match.release(direction, atMs);
  const pause = (match) => match.pause(10);
  const resume = (match) => match.play(100);

  test.each([
    ["pressed in the countdown is made", [pause, resume, press("up", 200), lift("up", 300)], "U"],
    ["held from before the countdown is made", [pause, press("up", 50), resume], "U"],
    ["let go before the countdown is not", [pause, press("up", 50), lift("up", 60), resume], "."],
    ["replaces one left waiting", [press("up", 5), pause, resume, press("down", 200)], "D"],
    ["that is not pressed leaves it waiting", [press("up", 5), pause, resume], "U"],
    ["pressed wins over one held", [pause, press("up", 50), resume, press("down", 200)], "D"],
  ])("%s", async (_name, acts, inputs) => {
    for (const [mode, options] of [["sandbox", { ms: 100 }], ["rush", {}]]) {
      const match = await started(mode, options);
      for (const act of acts) act(match);
      for (let nowMs = 300; match.game.steps === 0; nowMs += 5) match.advanceTo(nowMs);
      expect(inputsOf(match)).toBe(inputs);
    }
  });

  test("makes no early step in Classic", async () => {
    const match = await started("classic");
    for (const act of [pause, resume, press("up", 200)]) act(match);
    expect(match.game.steps).toBe(0);
    match.advanceTo(1100);
    expect(inputsOf(match)).toBe("U");
  });
});

test("the end is told at the very step, and is forgotten with the round", async () => {
  const match = await started("lander");
  const told = [];
  match.ending.subscribe((ending) => ending && told.push(ending));
  runFrames(match, 60, 4000, [[1375, (at) => match.hold("Space", at)]]);
  await match.restart();
  expect(told.map(({ score, unfinished }) => [score, unfinished])).toEqual([[363, undefined]]);
  expect([match.ending.value, match.abandoned.value]).toEqual([undefined, undefined]);
});

test("a restart is undone even after the next round has begun, and been restarted too", async () => {
  const match = await started("sandbox", OPEN_FIELD);
  match.speed = 0.5;
  runFrames(match, 60, 2000, [[500, (at) => match.steer("up", at)]]);
  const before = match.interrupted();
  await match.restart();
  match.play(3000);
  match.advanceTo(3240);
  expect(match.game.steps).toBe(1);
  match.restart();
  await match.undoRestart();
  expect([match.phase.value, match.interrupted()]).toEqual(["paused", before]);
  expect(match.abandoned.value).toBeUndefined();
});

describe("thrust", () => {
  test("held from some time in a pause fires with the first step, but a tap does not", async () => {
    for (const [isHeld, inputs] of [[true, "2T"], [false, "2."]]) {
      const match = await started("lander");
      match.pause(0);
      match.hold("Space", 50);
      if (!isHeld) match.release("Space", 60);
      match.play(100);
      match.advanceTo(1020);
      expect(inputsOf(match)).toBe(inputs);
    }
  });

  test("counts for a step however brief the tap", async () => {
    const match = await started("lander");
    match.hold("Space", 12);
    match.release("Space", 14);
    match.advanceTo(30);
    expect(inputsOf(match)).toBe(".T.");
  });

  test("lasts until the last of two keys is let go", async () => {
    const match = await started("lander");
    match.hold("Space", 1);
    match.hold("KeyW", 2);
    match.release("Space", 11);
    match.release("KeyW", 31);
    match.advanceTo(40);
    expect(inputsOf(match)).toBe("3T.");
  });

  test("is off after a pause", async () => {
    const match = await started("lander");
    match.hold("Space", 1);
    match.pause(10);
    match.play(100);
    match.advanceTo(1020);
    expect(inputsOf(match)).toBe("T2.");
  });

  test("does not fire after a pause for a tap just before it", async () => {
    const match = await started("lander");
    match.hold("Space", 12);
    match.pause(14);
    match.play(100);
    match.advanceTo(1020);
    expect(inputsOf(match)).toBe("3.");
  });
});

test("closing while a large world is being made again is no error", async () => {
  const match = await Match.open(
    checkSetup("sandbox", { width: 8192, height: 8192, foods: 2 ** 24 }),
  );
  const restarted = match.restart();
  expect(match.progress.value).toBeLessThan(1);
  match.close();
  await expect(restarted).resolves.toBeUndefined();
});

test("practice speed slows the game and marks it, until the next round", async () => {
  const match = await started("classic");
  match.speed = 0.5;
  runFrames(match, 60, 401);
  expect(match.game.steps).toBe(2);
  match.speed = 1;
  match.advanceTo(600);
  expect(match.game.steps).toBe(4);
  expect(match.declarations.marks).toEqual(["chosen-seed", "practice"]);
  await match.restart();
  expect(match.declarations.marks).toEqual(["chosen-seed"]);
});

describe("pauses", () => {
  const pausesOf = (match) => match.scoreSoFar().replay.pauses;

  test("each pause counts once, also one in the countdown, and a stall does not", async () => {
    const match = await started("sandbox", { ...OPEN_FIELD, ms: 100 });
    match.advanceTo(1000);
    expect(match.phase.value).toBe("paused");
    match.pause(1500);
    match.play(2000);
    expect(pausesOf(match)).toBeUndefined();
    match.pause(2100);
    match.pause(2200);
    match.play(3000);
    match.advanceTo(3950);
    match.pause(4000);
    match.play(5000);
    expect(pausesOf(match)).toBe(2);
  });

  test("they come back with an undone restart, which is one more, as does a ghost's aid", async () => {
    const settings = { ...checkSetup("sandbox", OPEN_FIELD), seed: 1, daily: "2026-03-02" };
    const [raced, plain] = [
      await Match.open({ ...settings, aided: true }),
      await Match.open(settings),
    ];
    onTestFinished(() => [raced, plain].forEach((match) => match.close()));
    await raced.restart();
    raced.play(0);
    raced.pause(240);
    raced.play(300);
    await raced.restart();
    expect(pausesOf(raced)).toBeUndefined();
    await raced.undoRestart();
    raced.play(400);
    await plain.resume(raced.interrupted());
    expect(plain.declarations).toMatchObject({ pauses: 2, marks: ["chosen-seed"] });
    await plain.restart();
    expect(plain.declarations).toMatchObject({ pauses: 0, marks: [] });
  });
});
