// Seats, sets and texts, on the game of `stage-as/relay.ts`.

import { describe, expect, test, vi } from "vitest";
import { flagSet, range } from "../../web/engine/binding/options.ts";
import { SNAKE } from "../../web/engine/binding/spec.ts";
import { text } from "../../web/engine/binding/text_option.ts";
import { catalog, MODES } from "../../web/engine/catalog.ts";
import {
  checkSetup,
  INPUT_CODES,
  isOnMenu,
  menuSetups,
  openGame,
  parseReplay,
  Playback,
  verifyReplay,
} from "../../web/engine/mod.ts";
import { parseSetup, setupKey } from "../../web/engine/setup.ts";

vi.mock("../../web/engine/binding/module.ts", async () => {
  const { readFileSync } = await import("node:fs");
  const stage = new WebAssembly.Module(readFileSync("dist/stage/stage.wasm"));
  return { loadModule: () => stage };
});

MODES.push("relay");
catalog.relay = {
  ...SNAKE,
  id: 255,
  options: {
    players: range(0, 1, 4096, 3),
    twists: flagSet(1, ["double", "luck"]),
    course: text(2, {
      maxLength: 100_000,
      names: ["short"],
      tidy: (course) => course.replaceAll(/\s/g, ""),
      toBytes: (course) => Uint8Array.from(course === "short" ? "1234" : course, Number),
    }),
  },
  presets: [{ players: 3 }],
  ranks: ({ twists }) => twists !== "luck",
  seats: ({ players }) => players,
  readState: ({ seat }) => ({ seat }),
};

const open = (options) => openGame("relay", options, { seed: 1 });

async function played() {
  const game = await open();
  game.stepAll(["up", "left", "up"]);
  game.stepAll(Uint8Array.of(INPUT_CODES.none, INPUT_CODES.down, INPUT_CODES.up));
  game.run("up", 5);
  return game;
}

describe("seats", () => {
  test("each has its own input, score and end, and the game's are seat 0's", async () => {
    const game = await played();
    expect([game.steps, game.score, game.status, [...game.scores]]).toEqual([4, 8, "won", [
      8,
      0,
      3,
    ]]);
    expect(game.state(0, 1)).toMatchObject({ seat: 1, score: 0, status: "lost", cause: "time" });
    expect(() => game.state(0, 3)).toThrow("seat is 3; it must be 0 to 2");
  });

  test("several write format 2, which plays again", async () => {
    const replay = (await played()).replay();
    expect(replay).toMatchObject({ format: 2, inputs: ["U.2U", "4.", "2U2."] });
    expect(await verifyReplay(parseReplay(JSON.stringify(replay))))
      .toMatchObject({ score: 8, scores: [8, 0, 3], replay });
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
    [{ inputs: ["U.2U", "3.", "2U2."] }, "its inputs make 3"],
    [{ inputs: ["U.2U", "3.U", "2U2."] }, "claims hash"],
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

  test.each([700, 4096])("%i play again in batches, and from a snapshot", async (players) => {
    const game = await open({ players, course: "7".repeat(20) });
    const inputsAt = (step) =>
      Uint8Array.from({ length: players }, (_, seat) => seat % (step + 2) === 0);
    for (let step = 0; step < 20; step++) {
      const snapshot = game.save();
      game.run("up", 3);
      game.restore(snapshot);
      game.stepAll(inputsAt(step));
    }
    const [replay, scores] = [game.replay(), [...game.scores]];
    expect(scores.slice(0, 3)).toEqual([140, 0, 7]);
    game.restart(1);
    new Playback(game, replay).advance();
    expect([game.replay(), [...game.scores]]).toEqual([replay, scores]);
  });
});

describe("options", () => {
  test("a set has one spelling, and reaches the core", async () => {
    expect(checkSetup("relay", { twists: "luck, double,luck" }).options.twists).toBe("double,luck");
    const game = await open({ twists: "double" });
    game.run("up", 4);
    expect(game.score).toBe(20);
  });

  test("a text stays text in an address, and its key is its digest", () => {
    const setup = parseSetup("relay", [["course", "1 2 3"]]);
    expect(setup).toEqual(parseSetup("relay", [["course", "123"]]));
    expect(setupKey(setup)).toBe(
      "relay?players=3&twists=&course=a665a45920422f9d417e4867efdc4fb8a04a1f3fff1fa07e998e86f7f7a27ae3",
    );
    expect(setupKey(checkSetup("relay"))).toBe("relay?players=3&twists=&course=short");
  });

  test("a text larger than the core's first memory reaches it whole", async () => {
    const game = await open({ players: 1, course: "12".repeat(50_000) });
    game.run("up", Infinity);
    expect(game.score).toBe(150_000);
  });

  test("both are part of the hash from the start", async () => {
    const courses = ["123456789", "123456788", "1234567890"].map((course) => ({ course }));
    const games = await Promise.all([{}, { twists: "luck" }, ...courses].map(open));
    expect(new Set(games.map(({ hash }) => hash)).size).toBe(5);
  });

  test.each([
    [{ twists: "double,triple" }, 'twists is "triple"; it must be double or luck'],
    [{ twists: ["luck"] }, "twists is a list; it must be text with commas"],
    [{ course: 123 }, "course is 123; it must be text of at most 100000 characters"],
    [{ course: "1".repeat(100_001) }, "at most 100000 characters"],
  ])("a wrong one is refused (%#)", (options, reason) => {
    expect(() => checkSetup("relay", options)).toThrow(reason);
  });

  test("the game says which are ranked", () => {
    expect(menuSetups("relay").map(({ options }) => options.twists)).toEqual(["", "double"]);
    const unranked = [{ twists: "luck" }, { twists: "double,luck" }, { course: "12" }, {
      players: 2,
    }];
    expect(unranked.filter((options) => isOnMenu({ mode: "relay", options }))).toEqual([]);
  });
});
