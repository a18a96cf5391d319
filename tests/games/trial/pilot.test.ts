import { describe, expect, test } from "vitest";
import { LEVEL_IDS } from "../../../web/engine/binding/tiles/campaign.ts";
import { openGame, verifyReplay } from "../../../web/engine/mod.ts";
import { solveLevel } from "../../../web/engine/solve_level.ts";
import { plannedLine } from "../../../web/features/watch/planned_path.ts";
import { CAMPAIGN } from "../../../web/games/trial/campaign.ts";
import { recordedRun } from "../../../web/games/trial/recorded_runs.ts";
import { lanes, marathon, written } from "./made_levels.ts";

const open = (level, seed = 1) => openGame("trial", { level }, { seed, pilot: true });

async function ending(level) {
  const game = await open(level);
  game.autopilot(Infinity);
  const { status, step, timeMs } = game.state(0);
  game.close();
  return { status, step, timeMs };
}

const ROOM = `
##################
#S....*..........#
#...........*....#
#..*....##.......#
#.......##...*...#
#................#
#..*...........E.#
#................#
##################`;

describe.each(LEVEL_IDS)("level %s", (id) => {
  test("its recorded run wins, in the time of the fourth medal", async () => {
    const { status, score, replay } = await verifyReplay(recordedRun(id));
    // The leaderboard knows a copy of it by this spelling.
    expect(replay.inputs).toBe(recordedRun(id).inputs);
    const { limit, silverMs, goldMs, pilotMs } = CAMPAIGN[id];
    expect([status, 1000 * limit - score]).toEqual(["won", pilotMs]);
    expect(goldMs).toBeGreaterThan(pilotMs);
    expect(silverMs).toBeGreaterThan(goldMs);
  });

  test("the pilot wins it", async () => {
    expect((await ending(id)).status).toBe("won");
  }, 120_000);
});

test.each([
  ["crates", 70],
  ["crumbling", 53],
  ["every_tile", 69],
  ["gates", 54],
  ["keys", 64],
  ["long_snake", 43],
  ["many_foods", 132],
  ["one_way", 55],
  ["pills", 69],
  ["short_first", 62],
  ["thin_ice", 46],
])("it wins %s in %i steps at most", async (name, steps) => {
  const { status, step } = await ending(written(name));
  expect(status).toBe("won");
  expect(step).toBeLessThanOrEqual(steps);
}, 60_000);

test("it boosts from the first step, and goes out of its way for fast floor", async () => {
  const level = "S.-------.E\n.+++++++++.\n...........";
  // The first wait, a step onto plain floor at each end, and nine onto fast floor.
  expect(await ending(level)).toEqual({ status: "won", step: 12, timeMs: 100 + 2 * 50 + 9 * 25 });
});

test("it wins lanes at 8 ms, and a marathon with a door and no way back", async () => {
  expect((await ending(lanes(8))).status).toBe("won");
  const { status, step } = await ending(marathon(128, 60));
  expect(status).toBe("won");
  expect(step).toBeLessThan(1100);
});

test("no slice of its thought on a large level floods the whole of it", async () => {
  const game = await open(marathon(512, 8));
  let slices = 0;
  while (game.sceneOf(0).ponder() < 1) slices++;
  expect(slices).toBeGreaterThan(50);
  expect(game.autopilotAtOnce(1)).toBe(1);
});

test.each([
  "wrap",
  "bricks",
  "flip",
  "holes",
  "moult",
  "mirror",
  "dark",
  "calm",
  "flip,moult,dark",
])(
  "it wins with %s",
  async (twists) => expect((await ending(`twists: ${twists}${ROOM}`)).status).toBe("won"),
);

test.each(["keys", "every_tile"])("in the dark it finds what %s hides", async (name) => {
  expect((await ending(`twists: dark\n${written(name)}`)).status).toBe("won");
});

test("in the dark its plan owes nothing to what it has not seen", async () => {
  const plans = [];
  for (const twists of ["dark", "none"]) {
    for (const far of [".", "#"]) {
      const rows = ["S.........?.......*.", "..........?.........", "...................E"];
      const game = await open(`twists: ${twists}\n${rows.join("\n").replaceAll("?", far)}`);
      plans.push([...game.sceneOf(0).plannedInputs()]);
    }
  }
  expect(plans[1]).toEqual(plans[0]);
  expect(plans[3]).not.toEqual(plans[2]);
});

test("it takes over from a person, and its thought leaves no events", async () => {
  const game = await open(written("keys"));
  const scene = game.sceneOf(0);
  game.step("down");
  game.step("right");
  const before = [game.state(), game.hash, scene.eventsSince(0)];
  scene.plannedInputs();
  game.run("none", 0);
  expect([game.state(), game.hash, scene.eventsSince(0)]).toEqual(before);
  game.autopilot(Infinity);
  expect(game.status).toBe("won");
});

test("the plan's line breaks at a portal, and goes on beyond it", async () => {
  const game = await open("S.1#####\n########\n###1..E#");
  expect(plannedLine(game.sceneOf(0))).toEqual([[0, 0], [1, 0], [4, 2, true], [5, 2], [6, 2]]);
});

describe("solveLevel", () => {
  test("gives a win that can be checked", async () => {
    const { verdict, replay, timeMs } = await solveLevel(written("keys"));
    expect([verdict, timeMs]).toEqual(["won", 3250]);
    expect((await verifyReplay(replay)).status).toBe("won");
  });

  test.each([
    ["a walled food", "S..#*\n...##\n..E..", "food", 4, 0],
    ["a key behind its own door", "S..#.\n...Aa\n...#E", "exit", 4, 2],
    ["a food against the arrow", "S..<*\n...##\n..E..", "food", 4, 0],
    ["a food beyond the exit", "S..E*\n...##\n.....", "food", 4, 0],
  ])("proves %s impossible", async (_name, level, reason, x, y) => {
    expect(await solveLevel(level)).toEqual({ verdict: "impossible", reason, x, y });
  });

  test("does not know about a food in a dead end", async () => {
    expect(await solveLevel("S...*\n...##\n..E..")).toEqual({ verdict: "unknown" });
  });

  test("tells its progress, and stops when it is aborted", async () => {
    const stop = new AbortController();
    const onProgress = () => stop.abort(new Error("enough"));
    const solving = solveLevel(marathon(512, 40), { signal: stop.signal, onProgress });
    await expect(solving).rejects.toThrow("enough");
  });
});
