import { createHash } from "node:crypto";
import { expect, test } from "vitest";
import { LEVEL_IDS, levelText } from "../../../web/engine/binding/tiles/campaign.ts";
import { writeLevel } from "../../../web/engine/binding/tiles/level.ts";
import { readLevel } from "../../../web/engine/binding/tiles/read_level.ts";
import { openGame } from "../../../web/engine/mod.ts";
import { CAMPAIGN, medalsOf } from "../../../web/games/trial/campaign.ts";
import { bestTime, timeOf, titleOf } from "../../../web/games/trial/levels.ts";
import { nextLevelOf, progressOf } from "../../../web/games/trial/map/progress.ts";
import { sketchOf } from "../../../web/games/trial/map/sketch.ts";
import { campaignNames } from "../../../web/games/trial/names/texts.ts";
import { formatTime } from "../../../web/ui/format.ts";
import RELEASED from "./released_levels.json" with { type: "json" };
import { CORRIDOR } from "./runs.ts";

function winIn(level, timeMs, more) {
  const score = 1000 * CAMPAIGN[level].limit - timeMs;
  return { mode: "trial", options: { level }, score, marks: [], playedAtMs: 1, ...more };
}

test("the table and the names have every level, with its own limit and medals in order", async () => {
  expect(Object.keys(CAMPAIGN)).toEqual(LEVEL_IDS);
  expect(Object.keys(campaignNames.value.levels)).toEqual(LEVEL_IDS);
  for (const [id, { limit, silverMs, goldMs, pilotMs }] of Object.entries(CAMPAIGN)) {
    const name = campaignNames.value.levels[id];
    expect(readLevel(await levelText(id)), id).toMatchObject({ limit, name });
    const times = [pilotMs, goldMs, silverMs, 1000 * limit];
    expect(times, id).toEqual(times.toSorted((a, b) => a - b));
  }
});

test.each(LEVEL_IDS.filter((id) => id < "4"))(
  "%s has its listed name, and spares a player who does nothing for two seconds",
  async (level) => {
    expect(readLevel(await levelText(level)).name).toBe(campaignNames.value.levels[level]);
    const game = await openGame("trial", { level }, { seed: 1 });
    while (game.status === "running") game.step("none");
    const { timeMs } = game.state(0);
    game.close();
    expect(timeMs).toBeGreaterThanOrEqual(2000);
  },
);

// Stored times and replays name a built-in level by its id alone.
test("a released level's text never changes: an improved one needs a new id", async () => {
  const digests = {};
  for (const id of LEVEL_IDS) {
    const text = writeLevel(readLevel(await levelText(id)));
    digests[id] = createHash("sha256").update(text).digest("hex").slice(0, 16);
  }
  expect(digests).toEqual(RELEASED);
});

test("a medal's own time earns it, and a millisecond more does not", () => {
  const { silverMs, pilotMs } = CAMPAIGN["2-1"];
  expect(medalsOf("2-1", undefined)).toEqual([]);
  expect(medalsOf("2-1", silverMs + 1)).toEqual(["bronze"]);
  expect(medalsOf("2-1", silverMs)).toContain("silver");
  expect(medalsOf("2-1", pilotMs + 1)).not.toContain("pilot");
  expect(medalsOf("2-1", pilotMs)).toEqual(["bronze", "silver", "gold", "pilot"]);
});

test("only a win of one's own at full speed is a best time", () => {
  const scores = [
    winIn("1-1", 100, { marks: ["pilot"] }),
    winIn("1-1", 200, { marks: ["practice"] }),
    winIn("1-1", 0, { score: 0 }),
    winIn("1-2", 300),
  ];
  expect(bestTime(scores, "1-1")).toBeUndefined();
  expect(bestTime([...scores, winIn("1-1", 900), winIn("1-1", 800)], "1-1")).toBe(800);
});

test("a level of one's own has its name and limit read from its text", () => {
  expect([titleOf(CORRIDOR), timeOf(CORRIDOR, 29_100)]).toEqual(["<b>Hall</b>", 900]);
  expect([titleOf("S.E\n...\n...\n"), timeOf("S.E\n...\n...\n", 119_800)])
    .toEqual(["Unnamed level", 200]);
});

test("the next level follows the latest win, then goes back for what is missing", () => {
  const next = (scores) => nextLevelOf(progressOf(scores), scores)?.id;
  const bronze = (id, more) => winIn(id, CAMPAIGN[id].silverMs + 1, more);
  const crowns = (...but) => LEVEL_IDS.filter((id) => !but.includes(id)).map((id) => winIn(id, 1));
  expect(next([])).toBe("1-1");
  expect(next([bronze("1-1"), bronze("1-8", { playedAtMs: 2 }), bronze("2-1")])).toBe("2-2");
  expect(next([bronze("1-1"), bronze("5-8", { playedAtMs: 2 })])).toBe("1-2");
  expect(next([...crowns("3-3"), bronze("3-3")])).toBe("3-3");
  expect(next(crowns())).toBeUndefined();
});

test("a thumbnail has every cell of a small level, and the whole shape of a large one", () => {
  const drawn = (rows) => sketchOf(rows).map((row) => row.join(""));
  expect(drawn(["S*E", "#.#", "..."])).toEqual(["S*E", "#.#", "..."]);
  const half = ".".repeat(512) + "#".repeat(512);
  const row = ".".repeat(64) + "#".repeat(64);
  expect(drawn([...Array(15).fill(half), half.replace(/#$/, "S")]))
    .toEqual([row, row.replace(/#$/, "S")]);
});

test("times read to the millisecond", () => {
  expect([8, 8640, 59_999, 60_000, 67_005].map(formatTime))
    .toEqual(["0.008s", "8.640s", "59.999s", "1:00.000", "1:07.005"]);
});
