// Programs are written against these names. Add to the lists, but never remove or rename.

import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { inProject } from "../../scripts/build/paths.ts";
import * as library from "../../web/engine/mod.ts";
import { setupKey } from "../../web/engine/setup.ts";

const words = (text) => text.trim().split(/\s+/).sort();

function membersOf(instance) {
  const inherited = Object.getOwnPropertyNames(Object.getPrototypeOf(instance));
  return [...Object.keys(instance), ...inherited].filter((name) => name !== "constructor").sort();
}

test("the library's values", () => {
  expect(Object.keys(library).sort()).toEqual(words(`
    CELL_CODES CoilError INPUT_CODES MAX_SEED MODES Playback REPLAY_LIMITS catalog checkReplay checkSetup dailyChallenge
    isOnMenu menuSetups openGame parseReplay verifyReplay
  `));
});

test("the library's types", () => {
  const source = readFileSync(inProject("web/engine/mod.ts"), "utf8");
  const types = [...source.matchAll(/\btype (?:\{([^}]+)\}|(\w+))/g)]
    .flatMap(([, list, single]) => (list ?? single).match(/\w+/g));
  expect(types.sort()).toEqual(words(`
    ArenaState Build CommonState DailyChallenge Declarations Direction ErrorCode Game GameInfo
    GameStatus Heading InputName InputPolicy Item LanderState LossCause Mark Mode OpenSettings
    OptionInfo OptionValue Options OptionsOf OtherSnake PartyState Player Replay ReplayLimits Setup SnakeState Snapshot
    StateOf TileItem TileState TrialState TurboState Verdict WorldState
  `));
});

test("the members of a game and of a playback", async () => {
  const game = await library.openGame("orbs");
  // The page's own, which the package's types leave out.
  const internal =
    "autopilotAtOnce copyFrom feed markEarly markPiloted pilotTools restarting sceneOf snapshotBytes";
  expect(membersOf(game)).toEqual(words(`
    advice autopilot cause close hasReplay hash headingAfter intervalMs mode observe options piloted replay
    replayRoom restart restore revision run save score scores seats seed state status step stepAll
    steps ${internal}
  `));
  expect(membersOf(new library.Playback(game, game.replay())))
    .toEqual(words("advance finished game nextDelayMs replay restarting restore save"));
});

test("the catalog shows a game's inputs and options, and nothing of the core", () => {
  expect(library.catalog.lander).toStrictEqual({
    revision: 1,
    policy: "held",
    inputs: ["none", "thrust"],
    options: { fuel: { default: 700, values: [700, 550, 400] } },
  });
  expect(library.catalog.sandbox.options.foods).toStrictEqual({ default: 1, min: 1, max: 2 ** 26 });
});

// A setup's key names its board in every database, and a default is what an address leaves out.
test("each game's options, in their order and with their defaults", () => {
  const defaults = library.MODES.map((mode) => setupKey(library.checkSetup(mode)));
  expect(defaults).toEqual(expect.arrayContaining([
    "classic?level=6&walls=false",
    "orbs",
    "rainbow",
    "rush?size=small",
    "lander?fuel=700",
    "sandbox?width=30&height=30&foods=1&walls=true&ms=100",
    "turbo?level=1",
    "expanse?size=1024&terrain=rocks",
    "arena?size=512&rivals=255",
  ]));
});
