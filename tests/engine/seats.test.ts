// Seats, sets and texts.

import { describe, expect, test } from "vitest";
import { Dice } from "../../scripts/players/random.ts";
import {
  checkSetup,
  INPUT_CODES,
  isOnMenu,
  openGame,
  parseReplay,
  Playback,
  verifyReplay,
} from "../../web/engine/mod.ts";

const open = (options) => openGame("party", { players: 3, ...options }, { seed: 1 });

async function played() {
  const game = await open();
  game.stepAll(["up", "none", "up"]);
  game.stepAll(Uint8Array.of(INPUT_CODES.none, INPUT_CODES.down, INPUT_CODES.up));
  game.run("left", 2);
  return game;
}

describe("seats", () => {
  test("each has its own input and state, and the game's are seat 0's", async () => {
    const game = await played();
    expect([0, 1, 2].map((seat) => game.state(0, seat).heading)).toEqual(["left", "down", "up"]);
    expect(game.state(0)).toEqual(game.state(0, 0));
    expect(() => game.state(0, 3)).toThrow("seat is 3; it must be 0 to 2");
  });

  test("several write format 2, which plays again", async () => {
    const replay = (await played()).replay();
    expect(replay).toMatchObject({ format: 2, inputs: ["U.L.", ".D2.", "U3."] });
    expect(await verifyReplay(parseReplay(JSON.stringify(replay)))).toMatchObject({ replay });
  });

  test("one writes format 1", async () => {
    const game = await open({ players: 1 });
    game.stepAll(["up"]);
    expect(game.replay()).toMatchObject({ format: 1, inputs: "U" });
  });

  test.each([
    [{ format: 3 }, "format 3 is newer"],
    [{ format: 1 }, "format is 1; it must be 2"],
    [{ inputs: "4." }, "a list of 3 texts"],
    [{ inputs: ["4.", "4."] }, "a list of 3 texts"],
    [{ inputs: ["4.", "4.", 4] }, "a seat's inputs is 4"],
    [{ inputs: ["U.L.", "3.", "U3."] }, "its inputs make 3"],
    [{ inputs: ["U.L.", ".D2.", "U2.L"] }, "claims hash"],
  ])("a replay edited with %j is refused", async (edit, reason) => {
    await expect(verifyReplay({ ...(await played()).replay(), ...edit })).rejects.toThrow(reason);
  });

  test.each([
    [["up"], "inputs are a list of 1; they must be a list of 3"],
    ["up!", 'inputs are "up!"'],
    [["up", "up", "thrust"], 'input is "thrust"'],
    [Uint8Array.of(1, 1, 9), "input is 9"],
  ])("stepAll(%j) is refused, and costs no step", async (inputs, reason) => {
    const game = await open();
    expect(() => game.stepAll(inputs)).toThrow(reason);
    expect(game.steps).toBe(0);
  });

  test.each([700, 4096])(
    "%i play again in batches, with steps taken back on the way",
    async (players) => {
      const [game, dice] = [await open({ players, size: 400 }), new Dice(1)];
      for (let step = 0; step < 30; step++) {
        const snapshot = game.save();
        game.run("up", 3);
        game.restore(snapshot);
        game.stepAll(
          Uint8Array.from({ length: players }, () => dice.oneIn(4) ? dice.between(1, 4) : 0),
        );
      }
      const [replay, scores] = [game.replay(), [...game.scores]];
      expect(Math.max(...scores.slice(-300))).toBeGreaterThan(0);
      game.restart(1);
      new Playback(game, replay).advance();
      expect([game.replay(), [...game.scores]]).toEqual([replay, scores]);
    },
  );

  test("snapshots that share a beginning each keep their own replay", async () => {
    const game = await openGame("sandbox", { walls: false }, { seed: 1 });
    game.run("up", 12);
    const start = game.save();
    const branches = ["left", "right"].map((way) => {
      game.restore(start);
      for (const input of [way, "down", way]) game.step(input);
      return game.save();
    });
    expect(branches.map((each) => (game.restore(each), game.replay().inputs))).toEqual([
      "U11.LDL",
      "U11.RDR",
    ]);
  });
});

describe("options", () => {
  test("a set has one spelling", () => {
    expect(checkSetup("remix", { twists: "dark, wrap,dark" }).options.twists).toBe("wrap,dark");
  });

  test("a text is part of the hash from the start, to its last byte", async () => {
    const levels = ["S..\n...\nE..", "S..\n...\nE.#"];
    const [one, other] = await Promise.all(
      levels.map((level) => openGame("trial", { level }, { seed: 1 })),
    );
    expect(one.hash).not.toBe(other.hash);
  });

  test.each([
    ["remix", { twists: "wrap,triple" }, 'twists is "triple"; it must be wrap, bricks'],
    ["remix", { twists: ["wrap"] }, "twists is a list; it must be text with commas"],
    ["trial", { level: 123 }, "level is 123; it must be text of at most 2097152 characters"],
  ])("a wrong one is refused (%#)", (mode, options, reason) => {
    expect(() => checkSetup(mode, options)).toThrow(reason);
  });

  test("the game says which are ranked", () => {
    const ranked = ["", "dark", "calm", "wrap,dark"].filter((twists) =>
      isOnMenu({ mode: "remix", options: { twists } })
    );
    expect(ranked).toEqual(["", "dark"]);
  });
});
